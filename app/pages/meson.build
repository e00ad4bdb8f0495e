app_sources += files('job.c', 'page.c', 'sheet.c')
foreach topic : topics
  subdir(topic)
endforeach
