app_sources += files('lesson-bar.c', 'lesson.c', 'sidebar-row.c', 'sidebar.c')
