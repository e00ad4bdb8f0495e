cli_sources = files('choice.c', 'dice.c', 'fair.c', 'game.c', 'invocation.c', 'judge.c', 'judge-batch.c', 'main.c',
  'nardy.c', 'respond.c', 'rps.c')
