/* What the headline of the Game page says. */
#pragma once

#include "app/pages/nardy/game/model/model.h"

/* Each may be NULL. */
typedef struct {
  char *caption, *value, *detail;
  char *warning; /* a refused move, or a fault of the record */
} ZaryGameStatus;

/* @model has a match. */
ZaryGameStatus zary_game_status_of (ZaryGameModel *model);
void zary_game_status_clear (ZaryGameStatus *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryGameStatus, zary_game_status_clear)
