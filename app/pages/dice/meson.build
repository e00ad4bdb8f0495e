model_sources += files('draft.c', 'model.c')
app_sources += files(
  'answer/comparison.c',
  'answer/explanation.c',
  'answer/results.c',
  'answer/roller.c',
  'answer/stage.c',
  'answer/zoom.c',
  'page.c',
  'question/advice.c',
  'question/condition.c',
  'question/editor.c',
  'question/examples.c',
  'question/picker.c',
  'question/row.c',
)
