paint_sources += files(
  'board-views.c',
  'cells.c',
  'look.c',
  'race-chart.c',
  'race-view.c',
  'spread.c',
  'views.c',
)
subdir('board')
