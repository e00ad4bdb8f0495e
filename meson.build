project('zary', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.zary.Zary'

# As system headers, the libraries' macros stay out of our warnings and lint.
core_deps = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('gio-unix-2.0', include_type: 'system'),
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('gmp', include_type: 'system'),
  dependency('mpfr', include_type: 'system'),
  cc.find_library('m'),
]
paint_deps = [dependency('pangocairo', include_type: 'system')]
manual_deps = [dependency('md4c', include_type: 'system')]
gtk_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

add_project_arguments(
  cc.get_supported_arguments(
    '-Wcast-align', '-Wconversion', '-Wduplicated-branches', '-Wduplicated-cond', '-Wformat=2',
    '-Wlogical-op', '-Wmissing-declarations', '-Wmissing-prototypes', '-Wold-style-definition',
    '-Wpointer-arith', '-Wredundant-decls', '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla',
    '-Wwrite-strings',
    # GLib fixes the signatures of callbacks, and its flags mix signed enums with unsigned fields.
    '-Wno-unused-parameter', '-Wno-sign-conversion', '-Wno-missing-field-initializers',
  ),
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Zary"',
  '-DGETTEXT_PACKAGE="zary"',
  # One source for old and new GTK: what is newer than Debian 12 warns, and nothing is deprecated.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

config = configuration_data()
config.set_quoted('ZARY_APP_ID', app_id)
config.set_quoted('ZARY_VERSION', meson.project_version())
config.set_quoted('ZARY_PREFIX', get_option('prefix'))
config.set_quoted('ZARY_LOCALE_DIR', get_option('localedir'))
config.set_quoted('ZARY_SCHEMA_DIR', get_option('datadir') / 'glib-2.0/schemas')
configure_file(output: 'config.h', configuration: config)

root_include = include_directories('.')
topics = ['dice', 'nardy', 'rps', 'fair']

subdir('po')
subdir('data')
subdir('docs')
subdir('core')
subdir('widgets')
subdir('app')
if get_option('tests')
  subdir('tests')
endif
