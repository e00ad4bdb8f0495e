widget_sources += files('chart.c')
