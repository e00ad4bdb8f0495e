/* "Roll it": the buttons that ask for simulated rolls, and their tally. */
#pragma once

#include <gtk/gtk.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_ROLLER (zary_dice_roller_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceRoller, zary_dice_roller, ZARY, DICE_ROLLER, GtkBox)

/* @model outlives @self. */
void zary_dice_roller_bind (ZaryDiceRoller *self, ZaryDiceModel *model);
/* Puts the tally beside the buttons. */
void zary_dice_roller_make_wide (ZaryDiceRoller *self);
