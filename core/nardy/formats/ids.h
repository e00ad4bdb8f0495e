/* Exchanging positions with other programs and with people: GNU Backgammon IDs and XGIDs, which
 * are for short nardy only. A refusal names the fault and leaves the results alone. */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

enum {
  ZARY_POSITION_ID_LENGTH = 14,
  ZARY_MATCH_ID_LENGTH = 12,
};

/* @self is short nardy. The caller frees each result. */
char *zary_position_to_gnubg_id (const ZaryPosition *self);
char *zary_position_to_xgid (const ZaryPosition *self, ZaryRoll roll);

/* Each @id is valid UTF-8, and an XGID comes without "XGID=". @roll gets the dice that the ID
 * carries, or ZARY_NO_ROLL. */
gboolean zary_position_from_gnubg_id (ZaryPosition *self, const char *id, GError **error);
gboolean zary_roll_from_match_id (ZaryRoll *roll, const char *id, GError **error);
gboolean zary_position_from_xgid (ZaryPosition *self, ZaryRoll *roll, const char *id,
                                  GError **error);

/* What Copy gives: position text and, in short nardy, both IDs, a line each. The XGID carries
 * @roll, which may be ZARY_NO_ROLL. */
char *zary_position_to_clipboard_text (const ZaryPosition *self, ZaryRoll roll);

/* Reads position text or either ID, alone or inside a longer text such as a forum post. @roll may
 * be NULL. */
gboolean zary_position_find (ZaryPosition *self, ZaryRoll *roll, const char *text, GError **error);
