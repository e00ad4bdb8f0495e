set_up_sources = files('set-up.c')
trainer = executable('zary-trainer',
  files('learner.c', 'main.c', 'optimizer.c', 'training.c'),
  set_up_sources,
  dependencies: core_dep,
  kwargs: vectorized,
)
