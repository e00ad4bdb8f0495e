model_tests += {'articles': files('test-articles.c')}
window_tests += {'manual-window': files('test-window.c')}
