/* Says in words how an expression was read. */
#pragma once

#include "core/dice/notation/expression.h"

/* "Roll 4 dice with faces 1 to 6. Drop the lowest die. Add up those that are left." */
char *zary_dice_describe_reading (const ZaryDiceExpr *expr);
