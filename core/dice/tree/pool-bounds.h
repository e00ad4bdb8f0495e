/* Where the total of a pool lies, and a function of its dice. Their children are measured. */
#pragma once

#include "core/dice/tree/node.h"

ZaryBounds zary_pool_bounds_of_total (const ZaryDiceNode *node);
ZaryBounds zary_pool_bounds_of_call (const ZaryDiceNode *node);
/* How far from 0 one die of the POOL @node can get, with all that it brings. */
double zary_pool_get_die_reach (const ZaryDiceNode *node);
