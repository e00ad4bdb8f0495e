model_tests += {'drill-model': files('test-model.c')}
window_tests += {'drill': files('test-page.c')}
