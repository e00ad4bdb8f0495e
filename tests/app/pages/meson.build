window_tests += {'job': files('test-job.c')}
foreach topic : topics
  subdir(topic)
endforeach
