core_sources += files(
  'answer.c',
  'encoding.c',
  'error.c',
  'fields.c',
  'file.c',
  'language.c',
  'location.c',
  'work.c',
)
