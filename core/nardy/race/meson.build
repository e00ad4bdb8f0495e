core_sources += files('bearoff-graph.c', 'one-sided.c', 'race.c', 'two-sided.c')
