core_sources += files(
  'answer.c',
  'describe.c',
  'enclosure.c',
  'knockout.c',
  'question.c',
  'round.c',
  'signs.c',
  'waiting.c',
  'winner-curve.c',
  'winner.c',
)
