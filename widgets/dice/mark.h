/* The mark of one curve, as a key beside the expression that it stands for. */
#pragma once

#include "widgets/drawing.h"

#define ZARY_TYPE_DICE_MARK (zary_dice_mark_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceMark, zary_dice_mark, ZARY, DICE_MARK, ZaryDrawing)

void zary_dice_mark_set_series (ZaryDiceMark *self, guint series);
