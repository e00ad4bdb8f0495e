model_tests += {'game-model': files('test-model.c')}
window_tests += {'game-page': files('test-page.c')}
