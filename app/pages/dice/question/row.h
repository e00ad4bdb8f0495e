/* One expression, with its name and mark once there are others to tell it from.
 *
 * Signals: "edited"; "entered", when it takes the focus; "remove". */
#pragma once

#include "widgets/input.h"

#define ZARY_TYPE_DICE_ROW (zary_dice_row_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceRow, zary_dice_row, ZARY, DICE_ROW, GtkBox)

ZaryDiceRow *zary_dice_row_new (guint slot);
guint zary_dice_row_get_slot (ZaryDiceRow *self);
/* Both are borrowed. */
ZaryInput *zary_dice_row_get_expression (ZaryDiceRow *self);
ZaryInput *zary_dice_row_get_name (ZaryDiceRow *self);

void zary_dice_row_set_state (ZaryDiceRow *self, gboolean comparing, gboolean selected);
