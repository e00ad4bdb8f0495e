core_sources += files('edit.c', 'position.c', 'roll.c', 'rules.c')
