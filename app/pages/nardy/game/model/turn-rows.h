/* The lines of the list of turns: each turn and cube action of the game on show, and its end. */
#pragma once

#include "app/pages/nardy/game/model/model.h"

/* Has the text properties "number", "player", "roll", "play" and "mark". */
#define ZARY_TYPE_TURN_ROW (zary_turn_row_get_type ())
G_DECLARE_FINAL_TYPE (ZaryTurnRow, zary_turn_row, ZARY, TURN_ROW, GObject)

/* Its own, or the one that it comes before. */
guint zary_turn_row_get_turn (ZaryTurnRow *self);

/* Rewrites @rows in place, so that a list keeps its scroll and focus while a review fills in.
 * Returns the index of the row of the turn on show. */
guint zary_turn_rows_update (GListStore *rows, ZaryGameModel *model);
