widget_sources += files('graph-view.c')
