core_sources += files(
  'clipboard.c',
  'gnubg-id.c',
  'own-numbers.c',
  'signed-boards.c',
  'text.c',
  'xgid.c',
)
