paint_sources = files(
  'canvas.c',
  'exercise.c',
  'export.c',
  'handout.c',
  'legend.c',
  'numbers.c',
  'pages.c',
  'picture.c',
  'plot.c',
  'shapes.c',
  'slide.c',
  'text.c',
  'topics.c',
)
foreach topic : topics
  subdir(topic)
endforeach

paint_lib = static_library('zary-paint', paint_sources,
  include_directories: root_include,
  dependencies: core_deps + paint_deps,
)
paint_dep = declare_dependency(link_whole: paint_lib, dependencies: [core_dep] + paint_deps)
