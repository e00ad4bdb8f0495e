core_tests += {
  'dice-notation': files('test-notation.c'),
  'dice-opening': files('test-opening.c'),
  'dice-sums': files('test-sums.c'),
  'dice-random': files('test-random.c', 'naive.c', 'nested.c'),
  'dice-programs': files('test-programs.c'),
  'dice-answer': files('test-answer.c'),
  'dice-words': files('test-words.c'),
}
benchmarks += {'dice': files('../../bench/dice.c')}
fuzz_targets += ['dice']
