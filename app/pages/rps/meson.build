app_sources += files('page.c')
