core_sources = []
foreach folder : ['base', 'number', 'document'] + topics
  subdir(folder)
endforeach

core_lib = static_library('zary-core', core_sources, scenario_resources,
  include_directories: root_include,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_whole: [core_lib, judge_lib],
  include_directories: root_include,
  dependencies: core_deps,
)
