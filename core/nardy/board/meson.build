core_sources += files('board.c', 'edit.c', 'position.c', 'roll.c', 'rules.c')
