/* A game as it is played: who opens, and what taking back means. Each result is a new game. */
#pragma once

#include "core/nardy/game/game.h"

/* Whether the next roll, or the one that waits, opens short nardy: each player throws one die, and
 * the higher plays both. */
gboolean zary_live_is_opening (const ZaryGame *game);
/* Rolls these faces; at the opening they are White's and Black's, and a double is refused. */
ZaryGame *zary_live_enter_dice (const ZaryGame *game, int first, int second, GError **error);
/* The same with the system's dice. */
ZaryGame *zary_live_throw_dice (const ZaryGame *game);

/* Without the last roll or the last play, whichever came later. NULL if there is neither. */
ZaryGame *zary_live_take_back (const ZaryGame *game);
/* Back at the last roll that @player moved with. NULL if there is none. */
ZaryGame *zary_live_take_back_for (const ZaryGame *game, ZaryPlayer player);
/* As it stood at the roll of a turn; one past the last gives the whole game. */
ZaryGame *zary_live_return_to (const ZaryGame *game, guint turn);
