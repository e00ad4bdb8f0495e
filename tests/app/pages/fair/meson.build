window_tests += {'fair-page': files('test-page.c')}
