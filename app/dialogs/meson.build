app_sources += files('export-dialog.c', 'file-chooser.c', 'record-dialog.c', 'save-dialog.c')
