subdir('paint')

widget_sources = files(
  'drawing.c',
  'field.c',
  'figures.c',
  'headline.c',
  'helpers.c',
  'picture-view.c',
  'slide-preview.c',
)
foreach topic : topics
  subdir(topic)
endforeach
