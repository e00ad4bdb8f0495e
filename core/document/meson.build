core_sources += files('course.c', 'csv.c', 'document.c', 'key-file.c', 'topics.c')
