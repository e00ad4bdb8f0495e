/* Exchanging short-nardy positions with other programs: GNU Backgammon IDs and XGIDs. */
#pragma once

#include "core/nardy/position.h"
#include "core/nardy/roll.h"

/* @self is short nardy. The caller frees each result. */
char *zary_position_to_gnubg_id (const ZaryPosition *self);
char *zary_position_to_xgid (const ZaryPosition *self);

/* What Copy gives: position text and, in short nardy, both IDs, a line each. */
char *zary_position_to_clipboard_text (const ZaryPosition *self);

/* Reads position text or either ID, alone or inside a longer text such as a forum post. @roll, if
 * not NULL, gets the dice that an ID carries, or ZARY_NO_ROLL. A refusal leaves both alone. */
gboolean zary_position_find (ZaryPosition *self, ZaryRoll *roll, const char *text, GError **error);
