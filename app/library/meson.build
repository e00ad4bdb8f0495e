app_sources += files('lesson-bar.c', 'sidebar-row.c', 'sidebar.c')
