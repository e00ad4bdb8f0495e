model_sources += files('actions.c', 'judging.c', 'model.c', 'play-item.c', 'setup.c', 'tables.c')
app_sources += files('page.c')
subdir('parts')
subdir('tabs')
