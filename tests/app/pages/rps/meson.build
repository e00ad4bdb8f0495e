window_tests += {'rps-page': files('test-page.c')}
