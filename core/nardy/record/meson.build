core_sources += files(
  'mat-reader.c',
  'mat-writer.c',
  'record.c',
  'replay-game.c',
  'replay.c',
  'sgf-reader.c',
  'transcript.c',
)
