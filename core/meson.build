core_sources = files(
  'base/answer.c',
  'base/csv.c',
  'base/encoding.c',
  'base/error.c',
  'base/fields.c',
  'base/file.c',
  'base/language.c',
  'base/location.c',
  'base/work.c',
  'number/digits.c',
  'number/exact.c',
  'number/format.c',
  'number/parse.c',
  'number/plain.c',
  'scenario/course.c',
  'scenario/document.c',
  'scenario/key-file.c',
  'scenario/topics.c',
)
foreach topic : topics
  subdir(topic)
endforeach

core_lib = static_library('zary-core', core_sources, scenario_resources,
  include_directories: root_include,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_whole: core_lib,
  include_directories: root_include,
  dependencies: core_deps,
)
