core_sources += files(
  'contrast.c',
  'counts.c',
  'describe.c',
  'estimate.c',
  'judgement.c',
  'report.c',
  'study.c',
)

optimized_sources += files(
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
)
core_sources += gnome.compile_resources('weights-resources',
  meson.project_source_root() / 'data/judge/weights.gresource.xml',
  source_dir: meson.project_source_root() / 'data/judge',
  c_name: 'zary_weights',
)
