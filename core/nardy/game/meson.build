core_sources += files('attempt.c', 'dice.c', 'draft.c', 'game.c', 'live.c', 'match.c')
