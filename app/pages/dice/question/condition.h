/* What the total is tested against: a relation and a target, or a band. */
#pragma once

#include <gtk/gtk.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_CONDITION (zary_dice_condition_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceCondition, zary_dice_condition, ZARY, DICE_CONDITION, GtkGrid)

/* @model outlives @self. */
void zary_dice_condition_bind (ZaryDiceCondition *self, ZaryDiceModel *model);
