window_tests += {'saved-files': files('test-saved-files.c')}
window_tests += {'export': files('test-export.c')}
window_tests += {'teaching': files('test-teaching.c')}
