/* The simple controls: how many dice, and how many faces. They edit the dice that an expression
 * opens with and leave the rest of it alone, so d8 turns 3d6+2 into 3d8+2.
 *
 * Signal: "edited". */
#pragma once

#include <gtk/gtk.h>

#define ZARY_TYPE_DICE_PICKER (zary_dice_picker_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDicePicker, zary_dice_picker, ZARY, DICE_PICKER, GtkBox)

/* Goes blank unless @expression opens with numbered dice. Does not emit "edited". */
void zary_dice_picker_show (ZaryDicePicker *self, const char *expression);
/* The expression as edited. While the picker shows a refusal, "?" stands for its dice, so that the
 * expression is refused too. The caller frees it. */
char *zary_dice_picker_spell (ZaryDicePicker *self);
gboolean zary_dice_picker_is_refused (ZaryDicePicker *self);
