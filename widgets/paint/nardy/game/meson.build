paint_sources += files('graph.c', 'look.c', 'scenes.c', 'views.c')
