window_tests += {'course-window': files('test-course.c')}
