app_sources += files('judge.c', 'plays.c', 'race.c', 'rules.c', 'shots.c', 'tries.c', 'why.c')
