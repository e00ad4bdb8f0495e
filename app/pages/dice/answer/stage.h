/* The picture of the answer, as a chart, a table or the outcome square, with the controls for how
 * it is looked at. */
#pragma once

#include <gtk/gtk.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_STAGE (zary_dice_stage_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceStage, zary_dice_stage, ZARY, DICE_STAGE, GtkBox)

/* @model outlives @self. */
void zary_dice_stage_bind (ZaryDiceStage *self, ZaryDiceModel *model);
/* Leaves the picture alone, with no controls or card. */
void zary_dice_stage_make_bare (ZaryDiceStage *self);
