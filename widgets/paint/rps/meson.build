paint_sources += files('players-chart.c', 'rounds-chart.c', 'split-bar.c', 'views.c')
