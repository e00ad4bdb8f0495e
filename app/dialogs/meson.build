app_sources += files(
  'export-dialog.c',
  'file-chooser.c',
  'print.c',
  'question-picker.c',
  'record-dialog.c',
  'save-dialog.c',
  'worksheet-dialog.c',
)
