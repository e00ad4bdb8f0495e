/* What can be said of a node without rolling or counting it. */
#pragma once

#include "core/dice/tree/node.h"

/* Its children are measured already. A node whose reach is past ZARY_DICE_MAX_TOTAL must be
 * refused. */
void zary_dice_node_measure (ZaryDiceNode *node);
