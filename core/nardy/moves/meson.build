core_sources += files('hops.c', 'plays.c', 'route.c', 'successors.c', 'verdict.c', 'walk.c')
optimized_sources += files('generate.c', 'mover.c')
