cli_sources += files('cli/invocation.c', 'cli/main.c', 'cli/respond.c')
app_sources = files()
ui_files = []
css_files = []
foreach topic : topics + ['drill']
  subdir(topic)
endforeach

cli = executable('zary-cli', cli_sources, dependencies: paint_dep, install: true)
