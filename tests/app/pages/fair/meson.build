window_tests += {'fair-page': files('test-page.c')}
model_tests += {'fair-model': files('test-model.c')}
