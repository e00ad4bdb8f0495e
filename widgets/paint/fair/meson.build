paint_sources += files('faces-chart.c', 'labels.c', 'rolls-table.c', 'views.c')
