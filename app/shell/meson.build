model_sources += files('session.c')
app_sources += files(
  'application.c',
  'messages.c',
  'opener.c',
  'shortcuts.c',
  'tabs.c',
  'toast-overlay.c',
  'window-actions.c',
  'window.c',
  'workspace.c',
)
