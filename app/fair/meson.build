app_sources += files()
ui_files += []
css_files += []
cli_sources += files('../cli/fair.c')
