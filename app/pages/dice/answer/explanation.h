/* An expander that shows how an entry's answer is counted. */
#pragma once

#include <adwaita.h>

#include "core/dice/answer.h"

#define ZARY_TYPE_DICE_EXPLANATION (zary_dice_explanation_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceExplanation, zary_dice_explanation, ZARY, DICE_EXPLANATION, AdwBin)

/* References @answer, to which @entry belongs. Both may be NULL. */
void zary_dice_explanation_show (ZaryDiceExplanation *self, ZaryDiceAnswer *answer,
                                 const ZaryDiceEntry *entry);
