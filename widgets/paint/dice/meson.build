paint_sources += files(
  'chart.c',
  'chart-bars.c',
  'chart-curves.c',
  'chart-layout.c',
  'chart-legend.c',
  'chart-means.c',
  'chart-rolls.c',
  'look.c',
  'samples.c',
  'square.c',
  'tabulate.c',
  'views.c',
)
