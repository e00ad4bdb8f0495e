widget_sources += files(
  'chart-view.c',
  'mark.c',
  'square-view.c',
  'table.c',
  'total-list.c',
)
