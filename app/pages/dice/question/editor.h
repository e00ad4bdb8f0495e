/* What is rolled: the simple controls, up to six expressions, and how the selected one was read. */
#pragma once

#include <gtk/gtk.h>

#include "app/pages/dice/model.h"

#define ZARY_TYPE_DICE_EDITOR (zary_dice_editor_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceEditor, zary_dice_editor, ZARY, DICE_EDITOR, GtkBox)

/* @model outlives @self. */
void zary_dice_editor_bind (ZaryDiceEditor *self, ZaryDiceModel *model);
/* A brief editor has only the expressions, without the buttons for the dice. */
void zary_dice_editor_set_brief (ZaryDiceEditor *self, gboolean brief);
