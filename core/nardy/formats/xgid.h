/* The ID of eXtreme Gammon, for short nardy. A refusal names the fault and leaves the results
 * alone. The caller frees the text. */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

/* @roll may be ZARY_NO_ROLL. */
char *zary_position_to_xgid (const ZaryPosition *self, ZaryRoll roll);
/* @id is valid UTF-8, without "XGID=". @roll gets its dice, or ZARY_NO_ROLL. */
gboolean zary_position_from_xgid (ZaryPosition *self, ZaryRoll *roll, const char *id,
                                  GError **error);

/* Only the first field, with my checkers in capitals. */
char *zary_position_to_xg_board (const ZaryPosition *self);
gboolean zary_position_from_xg_board (ZaryPosition *self, const char *board, GError **error);
