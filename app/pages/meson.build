app_sources += files('page.c', 'projection.c', 'sheet.c')
foreach topic : topics
  subdir(topic)
endforeach
