/* The chart of a sweep, with a read-out under the pointer.
 *
 * Signal: "picked" (gint64 value), when a click or a key chooses one of the swept values. */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/dice/chart/scene.h"

#define ZARY_TYPE_DICE_SWEEP_VIEW (zary_dice_sweep_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceSweepView, zary_dice_sweep_view, ZARY, DICE_SWEEP_VIEW, ZaryDrawing)

/* References the answer of @chart, which has a sweep. */
void zary_dice_sweep_view_show (ZaryDiceSweepView *self, const ZaryDiceChart *chart);
/* Where @value was last drawn. */
double zary_dice_sweep_view_get_x (ZaryDiceSweepView *self, gint64 value);
