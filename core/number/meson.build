core_sources += files('digits.c', 'exact.c', 'format.c', 'parse.c', 'plain.c')
