core_sources += files('describe-goal.c', 'describe.c')
