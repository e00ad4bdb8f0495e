/* The choices for a new game. Signal: "started". */
#pragma once

#include <adwaita.h>

#include "app/pages/nardy/game/model/model.h"

#define ZARY_TYPE_NEW_GAME (zary_new_game_get_type ())
G_DECLARE_FINAL_TYPE (ZaryNewGame, zary_new_game, ZARY, NEW_GAME, GtkPopover)

/* @model outlives it. */
void zary_new_game_set_model (ZaryNewGame *self, ZaryGameModel *model);
