paint_sources += files(
  'board-views.c',
  'cells.c',
  'judge-views.c',
  'judged.c',
  'look.c',
  'race-chart.c',
  'race-view.c',
  'spread.c',
  'table.c',
  'tabulate.c',
  'views.c',
  'why-view.c',
)
subdir('board')
subdir('game')
