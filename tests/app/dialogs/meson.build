window_tests += {'saved-files': files('test-saved-files.c')}
