trainer = executable('zary-trainer',
  files('learner.c', 'main.c', 'optimizer.c', 'set-up.c', 'training.c'),
  dependencies: core_dep,
  kwargs: vectorized,
)
