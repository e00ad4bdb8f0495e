core_sources += files('answer.c',
  'asking.c', 'comparison.c', 'figure.c', 'question.c', 'report-json.c', 'report-text.c', 'topic.c')
foreach folder : ['board', 'moves', 'odds', 'race', 'formats', 'game', 'record', 'judge', 'review', 'drill', 'words']
  subdir(folder)
endforeach
