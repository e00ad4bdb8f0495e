core_sources += files(
  'answer.c',
  'describe.c',
  'enclosure.c',
  'knockout.c',
  'question.c',
  'round.c',
  'waiting.c',
)
