core_tests += {
  'rps-odds': files('test-odds.c'),
}
