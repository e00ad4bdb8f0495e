catalogues = [custom_target('catalogue',
  output: 'zary.stamp',
  build_always_stale: true,
  build_by_default: true,
  command: ['sh', '-c', 'mkdir -p po/ru/LC_MESSAGES && msgcat --use-first "$0"/ru/*.po | msgfmt -o po/ru/LC_MESSAGES/zary.mo - && touch po/zary.stamp', meson.current_source_dir()],
)]
