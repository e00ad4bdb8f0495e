core_tests += {
  'file': files('base/test-file.c'),
  'number-format': files('number/test-format.c'),
  'number-parse': files('number/test-parse.c'),
  'course': files('document/test-course.c'),
  'csv': files('document/test-csv.c'),
  'document': files('document/test-document.c'),
}
fuzz_targets += ['document', 'number']
foreach topic : topics
  subdir(topic)
endforeach
