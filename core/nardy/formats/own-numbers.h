/* Long nardy with each side in its own numbers: "white=24:13,18:2 black=24:15 turn=W dice=3,1". */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

/* @roll gets the dice of the line, or ZARY_NO_ROLL. A refusal leaves the results alone. */
gboolean zary_position_from_own_numbers (ZaryPosition *self, ZaryRoll *roll, const char *line,
                                         GError **error);
