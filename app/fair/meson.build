app_sources += files('import.c', 'page.c', 'record-editor.c')
cli_sources += files('../cli/fair.c')
