app_sources += files('old-page.c', 'page.c', 'sheet.c')
foreach topic : topics
  subdir(topic)
endforeach
