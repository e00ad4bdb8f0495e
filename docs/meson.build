manual_resources = gnome.compile_resources('manual-resources', 'manual.gresource.xml')
