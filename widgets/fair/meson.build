widget_sources += files('preview-grid.c', 'results.c')
