core_sources += files('generate.c', 'mover.c', 'plays.c', 'route.c', 'walk.c')
