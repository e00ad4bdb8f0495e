widget_sources += files(
  'board-cache.c',
  'board-view.c',
  'cell-legend.c',
  'count-table.c',
  'race-graph.c',
  'roll-cell.c',
  'roll-grid.c',
)
subdir('game')
