/* Boards of short nardy as a row of signed counts: the "board:" line of FIBS and the line of
 * Snowie. A refusal names the fault and leaves the results alone. */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

/* @roll gets the dice of the line, or ZARY_NO_ROLL. */
gboolean zary_position_from_fibs (ZaryPosition *self, ZaryRoll *roll, const char *line,
                                  GError **error);
gboolean zary_position_from_snowie (ZaryPosition *self, ZaryRoll *roll, const char *line,
                                    GError **error);
/* Of a money game with no cube or dice. @is_left says whether "me" has a record's left column. The
 * caller frees it. */
char *zary_position_to_snowie (const ZaryPosition *self, gboolean is_left, const char *my_name,
                               const char *other_name);
