/* The answer of each expression, one under another. It hides itself unless there are several.
 *
 * Signal: "selected" (guint slot). */
#pragma once

#include <adwaita.h>

#include "core/dice/answer.h"

#define ZARY_TYPE_DICE_COMPARISON (zary_dice_comparison_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceComparison, zary_dice_comparison, ZARY, DICE_COMPARISON, AdwBin)

/* @selected is an entry of @answer. */
void zary_dice_comparison_show (ZaryDiceComparison *self, ZaryDiceAnswer *answer,
                                const ZaryDiceEntry *selected);
