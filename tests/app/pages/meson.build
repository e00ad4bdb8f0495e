model_tests += {'job': files('test-job.c'), 'page-model': files('test-model.c')}
foreach topic : topics
  subdir(topic)
endforeach
