model_sources += files(
  'history.c',
  'job.c',
  'lesson.c',
  'page-model.c',
  'requests.c',
  'session.c',
  'snapshot.c',
)
