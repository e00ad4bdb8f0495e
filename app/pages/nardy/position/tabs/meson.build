app_sources += files('plays.c', 'race.c', 'rules.c', 'shots.c', 'tries.c')
