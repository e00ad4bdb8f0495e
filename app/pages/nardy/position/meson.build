app_sources += files(
  'actions.c',
  'goal-chooser.c',
  'headline.c',
  'history.c',
  'page.c',
  'play-list.c',
  'results.c',
  'setup.c',
  'storage.c',
)
