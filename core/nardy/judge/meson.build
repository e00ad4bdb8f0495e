core_sources += files(
  'contrast.c',
  'counts.c',
  'describe.c',
  'estimate.c',
  'judgement.c',
  'report.c',
  'study.c',
)

# Optimized in every kind of build: without vector instructions the judge is too slow to use. No
# code here reads errno or the floating-point flags, and keeping them would stop the vectorizer.
vectorized = {
  'override_options': ['optimization=3'],
  'c_args': ['-fno-math-errno', '-fno-trapping-math'],
}
judge_lib = static_library('zary-judge',
  files(
    'network/chances.c',
    'network/clues.c',
    'network/network.c',
    'network/sketch.c',
    'network/weights.c',
    'search/crew.c',
    'search/endgame.c',
    'search/look-ahead.c',
    'search/ply.c',
    'search/rollout.c',
  ),
  gnome.compile_resources('weights-resources', meson.project_source_root() / 'data/judge/weights.gresource.xml',
    source_dir: meson.project_source_root() / 'data/judge',
    c_name: 'zary_weights',
  ),
  include_directories: root_include,
  dependencies: core_deps,
  kwargs: vectorized,
)
