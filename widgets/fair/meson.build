widget_sources += files('results.c')
