nardy_test_support = files('boards.c', 'naive.c')

foreach name : ['cases', 'cli', 'describe', 'drill', 'ids', 'position', 'race', 'random']
  core_tests += {'nardy-' + name: files('test-' + name + '.c') + nardy_test_support}
endforeach
benchmarks += {
  'nardy-plays': files('../../bench/nardy-plays.c') + nardy_test_support,
  'nardy-race': files('../../bench/nardy-race.c') + nardy_test_support,
}
fuzz_targets += ['position']
