core_sources += files('describe-goal.c', 'describe.c', 'report-json.c', 'report-text.c')
