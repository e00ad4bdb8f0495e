paint_sources += files('graph.c', 'look.c', 'scenes.c', 'tabulate.c', 'views.c')
