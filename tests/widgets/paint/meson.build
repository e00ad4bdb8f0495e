paint_tests += {'text': files('test-text.c')}
foreach topic : topics
  subdir(topic)
endforeach
