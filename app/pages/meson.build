model_sources += files('history.c', 'job.c', 'model.c', 'requests.c', 'snapshot.c')
app_sources += files('catalog.c', 'old-page.c', 'page.c', 'sheet.c')
foreach topic : topics
  subdir(topic)
endforeach
