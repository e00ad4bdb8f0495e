core_sources += files('bearoff.c', 'one-sided.c', 'race.c', 'two-sided.c')
