paint_sources += files(
  'board-views.c',
  'cells.c',
  'judge-views.c',
  'look.c',
  'race-chart.c',
  'race-view.c',
  'spread.c',
  'table.c',
  'tabulate.c',
  'views.c',
)
subdir('board')
subdir('game')
