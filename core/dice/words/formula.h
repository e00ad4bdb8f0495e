/* A syntax tree written out again, as arithmetic with its functions in words. The caller frees each
 * result. */
#pragma once

#include "core/dice/tree/node.h"

char *zary_dice_describe_formula (const ZaryDiceNode *node);
