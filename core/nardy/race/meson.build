core_sources += files('race.c')
optimized_sources += files('bearoff.c', 'one-sided.c', 'two-sided.c')
