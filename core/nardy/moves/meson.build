core_sources += files('generate.c', 'hops.c', 'mover.c', 'plays.c', 'route.c', 'successors.c', 'verdict.c', 'walk.c')
