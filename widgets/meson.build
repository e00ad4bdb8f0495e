subdir('paint')

widget_sources = files(
  'drawing.c',
  'figures.c',
  'headline.c',
  'helpers.c',
  'input.c',
  'picture-view.c',
  'slide-preview.c',
)
foreach topic : topics
  subdir(topic)
endforeach
