window_tests += {
  'monkey': files('test-monkey.c'),
  'window': files('test-window.c'),
}
