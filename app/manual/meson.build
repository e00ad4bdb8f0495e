model_sources += files('article.c')
app_sources += files('article-view.c', 'window.c')
