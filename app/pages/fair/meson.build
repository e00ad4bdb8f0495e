model_sources += files('draft.c', 'model.c')
app_sources += files('pad.c', 'page.c', 'reading-dialog.c', 'record-editor.c')
