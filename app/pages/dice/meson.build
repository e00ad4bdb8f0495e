app_sources += files(
  'comparison.c',
  'condition.c',
  'editor.c',
  'examples.c',
  'explanation.c',
  'page.c',
  'picker.c',
  'results.c',
  'roller.c',
  'row.c',
  'stage.c',
  'zoom.c',
)
