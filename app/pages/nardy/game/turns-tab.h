/* The list of a game's turns, in which a click chooses one. */
#pragma once

#include <adwaita.h>

#include "app/pages/nardy/game/model/model.h"

#define ZARY_TYPE_TURNS_TAB (zary_turns_tab_get_type ())
G_DECLARE_FINAL_TYPE (ZaryTurnsTab, zary_turns_tab, ZARY, TURNS_TAB, AdwBin)

/* @model outlives it and has a match. */
void zary_turns_tab_show (ZaryTurnsTab *self, ZaryGameModel *model);
