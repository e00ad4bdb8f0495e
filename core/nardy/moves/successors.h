/* The positions that a roll can lead to, at the generator's speed. */
#pragma once

#include "core/nardy/board/roll.h"
#include "core/nardy/board/rules.h"

/* An array of ZaryPosition: each legal result of @roll once, in the same numbering and in no set
 * order. A roll with no move leads to @position itself, so it is never empty. */
GArray *zary_successors_list (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll);
