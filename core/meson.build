core_sources = []
optimized_sources = []
foreach folder : ['base', 'number', 'document'] + topics
  subdir(folder)
endforeach

core_lib = static_library('zary-core', core_sources, scenario_resources,
  include_directories: root_include,
  dependencies: core_deps,
)

# Optimized in every kind of build: without vector instructions the judge is too slow to use. No
# code here reads errno or the floating-point flags, and keeping them would stop the vectorizer.
vectorized = {
  'override_options': ['optimization=3'],
  'c_args': ['-fno-math-errno', '-fno-trapping-math'],
}
optimized_lib = static_library('zary-optimized', optimized_sources,
  include_directories: root_include,
  dependencies: core_deps,
  kwargs: vectorized,
)

core_dep = declare_dependency(
  link_whole: [core_lib, optimized_lib, two_sided_lib],
  include_directories: root_include,
  dependencies: core_deps,
)
