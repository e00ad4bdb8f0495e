core_tests += {
  'cli': files('test-cli.c'),
  'inputs': files('test-inputs.c'),
  'manual': files('test-manual.c'),
  'dice-cli': files('test-dice.c'),
  'fair-cli': files('test-fair.c'),
  'judge-cli': files('test-judge.c'),
  'game-cli': files('test-game.c'),
  'nardy-cli': files('test-nardy.c') + nardy_test_support,
  'rps-cli': files('test-rps.c'),
  'teaching-cli': files('test-teaching.c'),
}
