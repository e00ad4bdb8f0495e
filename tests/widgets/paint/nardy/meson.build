paint_tests += {
  'nardy-layout': files('test-layout.c'),
  'nardy-pictures': files('test-pictures.c'),
}
