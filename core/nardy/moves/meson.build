core_sources += files('generate.c', 'mover.c', 'plays.c', 'route.c', 'successors.c', 'walk.c')
