app_sources += files(
  'application.c',
  'messages.c',
  'session.c',
  'shortcuts.c',
  'window-actions.c',
  'window.c',
  'workspace.c',
)
