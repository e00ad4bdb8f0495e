window_tests += {
  'nardy-editor': files('test-editor.c', 'page-driver.c'),
  'nardy-page': files('test-page.c', 'page-driver.c'),
}
model_tests += {
  'nardy-model': files('test-model.c'),
  'nardy-judging': files('test-judging.c'),
}
