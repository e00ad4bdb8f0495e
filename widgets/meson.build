subdir('paint')

widget_sources = files(
  'drawing.c',
)
foreach topic : topics
  subdir(topic)
endforeach
