model_sources += files('model.c', 'old-scores.c')
app_sources += files('page.c')
