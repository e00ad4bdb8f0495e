/* An expander that shows how the selected entry's answer is counted. */
#pragma once

#include <adwaita.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_EXPLANATION (zary_dice_explanation_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceExplanation, zary_dice_explanation, ZARY, DICE_EXPLANATION, AdwBin)

/* @model outlives @self. */
void zary_dice_explanation_bind (ZaryDiceExplanation *self, ZaryDiceModel *model);
