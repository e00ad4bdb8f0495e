cli_sources = files('dice.c', 'fair.c', 'game.c', 'invocation.c', 'judge.c', 'judge-batch.c', 'main.c',
  'nardy.c', 'respond.c', 'rps.c')
