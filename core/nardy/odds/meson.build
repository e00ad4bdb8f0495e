core_sources += files('goal.c', 'grid.c', 'shots.c')
