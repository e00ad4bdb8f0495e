widget_sources += files(
  'board-cache.c',
  'board-keys.c',
  'board-pointer.c',
  'board-view.c',
  'cell-legend.c',
  'race-graph.c',
  'roll-cell.c',
  'roll-grid.c',
)
