window_tests += {
  'launch': files('test-launch.c'),
  'monkey': files('test-monkey.c'),
  'window': files('test-window.c'),
}
