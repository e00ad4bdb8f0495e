app_sources += files('drill.c')
