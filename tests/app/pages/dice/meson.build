window_tests += {
  'dice-page': files('test-page.c', 'page-driver.c'),
  'dice-page-compare': files('test-page-compare.c', 'page-driver.c'),
  'dice-page-pictures': files('test-page-pictures.c', 'page-driver.c'),
}
model_tests += {'dice-model': files('test-model.c')}
