paint_tests += {'fair-pictures': files('test-pictures.c')}
