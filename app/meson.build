cli_sources = files(
  'cli/dice.c',
  'cli/fair.c',
  'cli/invocation.c',
  'cli/main.c',
  'cli/nardy.c',
  'cli/respond.c',
  'cli/rps.c',
)
app_sources = files(
  'application.c',
  'export-dialog.c',
  'file-chooser.c',
  'job.c',
  'lesson.c',
  'lesson-bar.c',
  'messages.c',
  'page.c',
  'save-dialog.c',
  'session.c',
  'sheet.c',
  'shortcuts.c',
  'sidebar.c',
  'sidebar-row.c',
  'window.c',
  'window-actions.c',
  'workspace.c',
)
foreach topic : topics + ['drill']
  subdir(topic)
endforeach

cli = executable('zary-cli', cli_sources, dependencies: paint_dep, install: true)

app_lib = static_library('zary-app', app_sources, widget_sources, window_resources,
  include_directories: root_include,
  dependencies: core_deps + paint_deps + gtk_deps,
)
app_dep = declare_dependency(link_whole: app_lib, dependencies: [paint_dep] + gtk_deps)
zary = executable('zary', 'main.c', dependencies: app_dep, install: true)
alias_target('program', [zary, cli, compiled_schema] + catalogues)
