/* The means on the dice chart. */
#pragma once

#include "widgets/paint/dice/chart/layout.h"

void zary_dice_chart_paint_means (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                  const ZaryDiceLayout *layout);
