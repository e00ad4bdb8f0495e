core_sources += files('describe.c', 'drill.c', 'score.c', 'self-play.c')
