paint_tests += {
  'dice-chart': files('test-chart.c', 'ask.c'),
  'dice-range': files('test-range.c', 'ask.c'),
  'dice-views': files('test-views.c', 'ask.c'),
}
benchmarks += {'dice-chart': files('../../../bench/dice-chart.c', 'ask.c')}
