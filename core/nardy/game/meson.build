core_sources += files('attempt.c', 'game.c', 'match.c')
