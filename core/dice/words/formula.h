/* A syntax tree written out again, as arithmetic with "max" and "min" in words. */
#pragma once

#include "core/dice/tree/node.h"

char *zary_dice_describe_formula (const ZaryDiceNode *node);
