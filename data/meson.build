compile_resources = [
  find_program('../build-aux/compile-resources'), find_program('glib-compile-resources'),
  '@OUTPUT@', meson.current_source_dir(),
]
scenario_resources = custom_target('scenario-resources',
  output: 'scenario-resources.c',
  depfile: 'scenario-resources.c.d',
  command: compile_resources + ['scenarios'],
)
window_resources = custom_target('window-resources',
  output: 'window-resources.c',
  depfile: 'window-resources.c.d',
  command: compile_resources + ['ui', 'css', 'icons'],
)

schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')
