/* Several distributions on the dice chart, as curves with marks, with their means. */
#pragma once

#include "widgets/paint/dice/chart/layout.h"

void zary_dice_chart_paint_curves (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                   const ZaryDiceLayout *layout);
