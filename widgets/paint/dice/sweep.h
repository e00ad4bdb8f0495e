/* The chart of a sweep: each entry's answer against the swept value, with the chosen value marked.
 */
#pragma once

#include "widgets/paint/dice/chart/scene.h"
#include "widgets/paint/plot.h"

/* Returns the plot's frame, for whoever follows a pointer. */
ZaryPlot zary_dice_sweep_paint (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                                ZaryRect area);
/* The answers at @step, in a bubble at the height @y over a painted sweep. */
void zary_dice_sweep_paint_readout (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                                    const ZaryPlot *plot, guint step, double y);
