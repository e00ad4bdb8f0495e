/* The answer in figures: the headline, the comparison, the chance in every form, and statistics. */
#pragma once

#include <gtk/gtk.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_RESULTS (zary_dice_results_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceResults, zary_dice_results, ZARY, DICE_RESULTS, GtkBox)

/* @model outlives @self. */
void zary_dice_results_bind (ZaryDiceResults *self, ZaryDiceModel *model);
