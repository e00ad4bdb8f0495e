nardy_test_support = files('boards.c', 'naive.c')

core_tests += {
  'nardy-position': files('board/test-position.c') + nardy_test_support,
  'nardy-drill': files('drill/test-drill.c') + nardy_test_support,
  'nardy-attempt': files('game/test-attempt.c') + nardy_test_support,
  'nardy-game': files('game/test-game.c') + nardy_test_support,
  'nardy-record': files('record/test-record.c') + nardy_test_support,
  'nardy-lessons': files('test-lessons.c'),
  'nardy-review': files('review/test-review.c', 'review/games.c'),
  'nardy-ids': files('formats/test-ids.c') + nardy_test_support,
  'nardy-cases': files('odds/test-cases.c') + nardy_test_support,
  'nardy-random': files('odds/test-random.c') + nardy_test_support,
  'nardy-race': files('race/test-race.c') + nardy_test_support,
  'nardy-describe': files('words/test-describe.c') + nardy_test_support,
}
benchmarks += {
  'nardy-plays': files('../../bench/nardy-plays.c') + nardy_test_support,
  'nardy-race': files('../../bench/nardy-race.c') + nardy_test_support,
  'nardy-review': files('../../bench/nardy-review.c', 'review/games.c'),
}
fuzz_targets += ['match-record', 'position']
subdir('judge')
