core_sources += files('best-play.c', 'describe.c', 'drill.c', 'mistakes.c', 'score.c', 'self-play.c')
