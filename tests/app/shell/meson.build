window_tests += {
  'launch': files('test-launch.c'),
  'monkey': files('test-monkey.c'),
  'projector': files('test-projector.c'),
  'window': files('test-window.c'),
}
