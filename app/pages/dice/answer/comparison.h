/* The answer of each expression, one under another. It hides itself unless there are several. */
#pragma once

#include <adwaita.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_COMPARISON (zary_dice_comparison_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceComparison, zary_dice_comparison, ZARY, DICE_COMPARISON, AdwBin)

/* @model outlives @self. */
void zary_dice_comparison_bind (ZaryDiceComparison *self, ZaryDiceModel *model);
