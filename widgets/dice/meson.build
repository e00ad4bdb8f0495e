widget_sources += files(
  'chart-view.c',
  'mark.c',
  'table.c',
  'total-list.c',
)
