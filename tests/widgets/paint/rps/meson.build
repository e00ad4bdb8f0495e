paint_tests += {'rps-pictures': files('test-pictures.c')}
