app_sources += files(
  'application.c',
  'catalog.c',
  'opener.c',
  'shortcuts.c',
  'tabs.c',
  'window-actions.c',
  'window.c',
  'workspace.c',
)
