paint_tests += {
  'nardy-layout': files('test-layout.c'),
  'nardy-pictures': files('test-pictures.c'),
}
window_tests += {
  'nardy-editor': files('test-editor.c', 'page-driver.c'),
  'nardy-page': files('test-page.c', 'page-driver.c'),
}
