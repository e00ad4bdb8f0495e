core_sources += files('race.c')
optimized_sources += files('bearoff.c', 'one-sided.c')

# At this level in every kind of build: one higher, the solver takes a third longer.
two_sided_lib = static_library('zary-two-sided', 'two-sided.c',
  include_directories: root_include,
  dependencies: core_deps,
  override_options: ['optimization=2'],
)
