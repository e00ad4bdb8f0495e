subdir('paint')

widget_sources = files(
  'copy-button.c',
  'drawing.c',
  'figures.c',
  'headline.c',
  'helpers.c',
  'hover.c',
  'input.c',
  'magnifier.c',
  'messages.c',
  'page-preview.c',
  'picture-view.c',
  'slide-preview.c',
  'text-scrollbar.c',
  'toast-overlay.c',
)
foreach topic : topics
  subdir(topic)
endforeach
