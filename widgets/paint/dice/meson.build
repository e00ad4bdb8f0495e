paint_sources += files(
  'chart/bars.c',
  'chart/chart.c',
  'chart/curves.c',
  'chart/layout.c',
  'chart/legend.c',
  'chart/means.c',
  'chart/rolls.c',
  'chart/samples.c',
  'look.c',
  'square.c',
  'tabulate.c',
  'views.c',
)
