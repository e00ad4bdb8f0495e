/* The simple controls: how many dice, and how many faces. They are blank unless the selected
 * expression opens with numbered dice. */
#pragma once

#include <gtk/gtk.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_PICKER (zary_dice_picker_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDicePicker, zary_dice_picker, ZARY, DICE_PICKER, GtkBox)

/* @model outlives @self. */
void zary_dice_picker_bind (ZaryDicePicker *self, ZaryDiceModel *model);
