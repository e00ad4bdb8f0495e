core_tests += {
  'rps-cli': files('test-cli.c'),
  'rps-odds': files('test-odds.c'),
}
