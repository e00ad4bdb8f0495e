/* The IDs of GNU Backgammon, for short nardy. A refusal names the fault and leaves the results
 * alone. Each @id is valid UTF-8. */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

enum {
  ZARY_POSITION_ID_LENGTH = 14,
  ZARY_MATCH_ID_LENGTH = 12,
};

/* The caller frees it. */
char *zary_position_to_gnubg_id (const ZaryPosition *self);
gboolean zary_position_from_gnubg_id (ZaryPosition *self, const char *id, GError **error);
/* @roll gets the dice that the ID carries, or ZARY_NO_ROLL. */
gboolean zary_roll_from_match_id (ZaryRoll *roll, const char *id, GError **error);
