model_sources = [] # These are built without GTK.
app_sources = []
foreach folder : ['cli', 'dialogs', 'library', 'manual', 'model', 'pages', 'shell', 'trainer']
  subdir(folder)
endforeach

cli = executable('zary-cli', cli_sources, dependencies: paint_dep, install: true)

model_lib = static_library('zary-models', model_sources, manual_resources,
  include_directories: root_include,
  dependencies: core_deps + paint_deps + manual_deps,
)
model_dep = declare_dependency(link_whole: model_lib, dependencies: paint_dep)

app_lib = static_library('zary-app', app_sources, widget_sources, window_resources,
  include_directories: root_include,
  dependencies: core_deps + paint_deps + gtk_deps,
)
app_dep = declare_dependency(link_whole: app_lib, dependencies: [model_dep] + gtk_deps)
zary = executable('zary', 'main.c', dependencies: app_dep, install: true)
alias_target('program', [zary, cli, compiled_schema] + catalogues)
