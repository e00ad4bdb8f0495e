window_tests += {'drill': files('test-drill.c')}
