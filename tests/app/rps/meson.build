paint_tests += {'rps-pictures': files('test-pictures.c')}
window_tests += {'rps-page': files('test-page.c')}
