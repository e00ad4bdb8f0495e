core_tests += {
  'fair-question': files('test-question.c'),
  'fair-read': files('test-read.c'),
  'fair-statistics': files('test-statistics.c'),
}
benchmarks += {'fair': files('../../bench/fair.c')}
fuzz_targets += ['roll-log']
