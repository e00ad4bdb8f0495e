app_sources += files('page.c')
cli_sources += files('../cli/rps.c')
