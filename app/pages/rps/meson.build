model_sources += files('model.c')
app_sources += files('page.c')
