/* What the colours and marks of the dice chart mean. */
#pragma once

#include "widgets/paint/dice/chart/layout.h"

double zary_dice_chart_measure_legend (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                       double width);
void zary_dice_chart_paint_legend (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                   ZaryRect area);
