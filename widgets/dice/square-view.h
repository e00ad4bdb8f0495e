/* Shows the outcome square of an entry. */
#pragma once

#include "core/dice/answer.h"
#include "widgets/drawing.h"

#define ZARY_TYPE_DICE_SQUARE_VIEW (zary_dice_square_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceSquareView, zary_dice_square_view, ZARY, DICE_SQUARE_VIEW,
                      ZaryDrawing)

/* While @concealed, the favourable cells are left for the user to find. FALSE, with the reason,
 * if @entry has no square. */
gboolean zary_dice_square_view_show (ZaryDiceSquareView *self, const ZaryDiceEntry *entry,
                                     gboolean concealed, GError **error);
