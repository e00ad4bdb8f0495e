cli_sources = files(
  'choice.c',
  'dice.c',
  'fair.c',
  'game.c',
  'invocation.c',
  'judge-batch.c',
  'judge.c',
  'main.c',
  'nardy.c',
  'respond.c',
  'rps.c',
  'worksheet.c',
)
