model_sources += files('model/handover.c', 'model/model.c', 'model/seating.c', 'model/status.c', 'model/table.c', 'model/turn-rows.c')
app_sources += files('actions.c', 'new-game.c', 'page.c', 'summary-tab.c', 'turns-tab.c')
