app_sources += files('import.c', 'page.c', 'record-editor.c')
