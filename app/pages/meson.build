app_sources += files('page.c', 'sheet.c')
foreach topic : topics
  subdir(topic)
endforeach
