app_sources += files('export-dialog.c', 'file-chooser.c', 'save-dialog.c')
