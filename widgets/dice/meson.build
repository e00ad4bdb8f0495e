widget_sources += files(
  'chart-view.c',
  'mark.c',
  'row-list.c',
  'sweep-view.c',
  'table-view.c',
)
