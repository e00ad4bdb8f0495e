core_sources += files(
  'answer.c',
  'describe.c',
  'opponent.c',
  'report.c',
  'review.c',
  'summary.c',
  'topic.c',
  'turn-review.c',
)
