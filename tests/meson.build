core_tests = {}
paint_tests = {}
model_tests = {}
window_tests = {}
benchmarks = {}
fuzz_targets = []
subdir('core')
subdir('widgets/paint')
foreach folder : ['cli', 'dialogs', 'library', 'manual', 'model', 'pages', 'shell']
  subdir('app' / folder)
endforeach

support_lib = static_library('support', 'support/support.c',
  c_args: [
    '-DTEST_DATA_DIR="@0@"'.format(meson.current_source_dir() / 'data'),
    '-DTEST_PROGRAM_DIR="@0@"'.format(meson.project_build_root() / 'app'),
  ],
  include_directories: root_include,
  dependencies: core_deps,
)

test_env = environment({
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 900, 'depends': [cli, zary, compiled_schema] + catalogues}

foreach name, sources : core_tests
  program = executable('test-' + name, sources, link_with: support_lib, dependencies: core_dep)
  test(name, program, suite: 'core', kwargs: test_options)
endforeach

foreach name, sources : paint_tests
  program = executable('test-' + name, sources, link_with: support_lib, dependencies: paint_dep)
  test(name, program, suite: 'paint', kwargs: test_options)
endforeach

foreach name, sources : model_tests
  program = executable('test-' + name, sources, 'support/models.c',
    link_with: support_lib,
    dependencies: model_dep,
  )
  test(name, program, suite: 'model', kwargs: test_options)
endforeach

x11_deps = [dependency('gtk4-x11', include_type: 'system'), dependency('x11', include_type: 'system')]
driver_lib = static_library('driver', 'support/driver.c', 'support/leaks.c',
  include_directories: root_include,
  dependencies: core_deps + gtk_deps + x11_deps,
)
headless = find_program('../build-aux/headless')
foreach name, sources : window_tests
  program = executable('test-' + name, sources,
    link_with: [driver_lib, support_lib],
    dependencies: app_dep,
  )
  test(name, headless, args: program, suite: 'window',
    priority: name == 'monkey' ? 2 : 1, # The slowest start first.
    kwargs: test_options,
  )
endforeach

foreach name : fuzz_targets
  source = 'fuzz' / name + '.c'
  if get_option('libfuzzer')
    executable('fuzz-' + name, source, link_args: '-fsanitize=fuzzer', dependencies: core_dep)
  else
    program = executable('replay-' + name, source, 'fuzz/replay.c',
      c_args: '-DFUZZ_TARGET="@0@"'.format(name),
      link_with: support_lib,
      dependencies: core_dep,
    )
    test('replay-' + name, program, suite: 'core', kwargs: test_options)
  endif
endforeach

flint = cc.find_library('flint', has_headers: 'flint/fmpz_poly.h', required: false)
foreach name, sources : benchmarks
  program = executable('bench-' + name, sources, 'bench/bench.c',
    c_args: flint.found() ? ['-DHAVE_FLINT'] : [],
    link_with: support_lib,
    dependencies: [paint_dep, flint],
  )
  benchmark(name, program, timeout: 1800, verbose: true, depends: [cli] + catalogues)
endforeach

bench_start = executable('bench-start', 'bench/start.c', link_with: support_lib, dependencies: app_dep)
benchmark('start', headless, args: bench_start, timeout: 600, verbose: true, depends: zary)

test('trainer', find_program('app/trainer.sh'), args: trainer, suite: 'core', env: test_env, timeout: 300)
test('translations', find_program('translations.sh'), suite: 'data', protocol: 'tap')
test('metadata', find_program('metadata.sh'),
  args: [meson.project_source_root() / 'data', meson.project_build_root() / 'data', meson.project_version()],
  depends: [desktop_entry, metainfo],
  suite: 'data',
  protocol: 'tap',
)
# AddressSanitizer cannot run in a capped address space; .ci/run tries the installed copy instead.
if get_option('b_sanitize') == 'none'
  test('limits', find_program('limits.sh'), args: cli, suite: 'core', kwargs: test_options)
endif
