core_sources += files('goal-plays.c', 'goal.c', 'grid.c', 'shots.c')
