/* One distribution on the dice chart, as bars, with its mean. */
#pragma once

#include "widgets/paint/dice/chart/layout.h"

void zary_dice_chart_paint_bars (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                 const ZaryDiceLayout *layout);
