paint_sources += files(
  'chart.c',
  'chart-layout.c',
  'chart-legend.c',
  'chart-rolls.c',
  'chart-series.c',
  'look.c',
  'range.c',
  'samples.c',
  'square.c',
  'tabulate.c',
  'views.c',
)
