/* The notes on the selected expression, or the ways to mend it, each a click away.
 *
 * Signal: "chosen" (const char *expression). */
#pragma once

#include <adwaita.h>

#include "app/pages/dice/draft.h"

#define ZARY_TYPE_DICE_ADVICE (zary_dice_advice_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceAdvice, zary_dice_advice, ZARY, DICE_ADVICE, AdwBin)

void zary_dice_advice_show (ZaryDiceAdvice *self, const ZaryDiceLine *line);
