paint_sources += files()
