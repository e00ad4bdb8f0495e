paint_sources += files(
  'arrows.c',
  'board.c',
  'checkers.c',
  'layout.c',
  'marks.c',
  'outlook.c',
  'rim.c',
  'scene.c',
  'shading.c',
  'wood.c',
  'words.c',
)
