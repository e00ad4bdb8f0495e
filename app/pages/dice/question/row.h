/* One expression, with its name and mark once there are others to tell it from.
 *
 * Signal: "removed". */
#pragma once

#include <gtk/gtk.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_ROW (zary_dice_row_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceRow, zary_dice_row, ZARY, DICE_ROW, GtkBox)

/* @model outlives the row. */
ZaryDiceRow *zary_dice_row_new (ZaryDiceModel *model, guint slot);
/* Follows the model, and returns whether its refusal is about this row. */
gboolean zary_dice_row_update (ZaryDiceRow *self);
/* Puts the cursor at the end of the expression. */
void zary_dice_row_focus (ZaryDiceRow *self);
