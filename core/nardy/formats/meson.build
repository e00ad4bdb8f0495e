core_sources += files('clipboard.c', 'gnubg-id.c', 'text.c', 'xgid.c')
