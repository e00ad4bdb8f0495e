paint_tests += {
  'dice-chart': files('test-chart.c', 'ask.c'),
  'dice-range': files('test-range.c', 'ask.c'),
  'dice-views': files('test-views.c', 'ask.c'),
}
window_tests += {
  'dice-page': files('test-page.c', 'page-driver.c'),
  'dice-page-compare': files('test-page-compare.c', 'page-driver.c'),
  'dice-page-pictures': files('test-page-pictures.c', 'page-driver.c'),
}
benchmarks += {'dice-chart': files('../../bench/dice-chart.c', 'ask.c')}
