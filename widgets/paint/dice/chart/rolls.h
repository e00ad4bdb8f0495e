/* Simulated rolls on the dice chart: pins whose heads settle on the exact bars. */
#pragma once

#include "widgets/paint/dice/chart/layout.h"

/* The logarithm of the largest share of the rolls that is drawn on a plot about @width wide. */
double zary_dice_chart_find_rolls_peak (const ZaryDiceChart *self, ZaryDiceRange shown,
                                        double width);
void zary_dice_chart_paint_rolls (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                  const ZaryDiceLayout *layout);
