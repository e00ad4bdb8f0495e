paint_tests += {'fair-pictures': files('test-pictures.c')}
window_tests += {'fair-page': files('test-page.c')}
