core_sources += files('course.c', 'csv.c', 'document.c', 'key-file.c', 'record-file.c', 'topics.c',
  'worksheet.c')
