model_tests += {'job': files('test-job.c'), 'page-model': files('test-page-model.c')}
