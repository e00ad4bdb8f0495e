app_sources += files('figure-part.c', 'goal-chooser.c', 'part.c', 'play-list.c', 'roll-part.c')
