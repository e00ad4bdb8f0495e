/* The chart of a dice answer: bars for one expression, curves for several. */
#pragma once

#include "widgets/paint/dice/chart/layout.h"

/* Fills @layout, which may be NULL. */
void zary_dice_chart_paint (const ZaryDiceChart *self, const ZaryCanvas *canvas, ZaryRect area,
                            ZaryDiceLayout *layout);

/* These go over a painted chart. */

/* The chances at @total, in a bubble at the height @y. */
void zary_dice_chart_paint_readout (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                    const ZaryDiceLayout *layout, gint64 total, double y);
/* A range that is being picked. */
void zary_dice_chart_paint_selection (const ZaryCanvas *canvas, const ZaryDiceLayout *layout,
                                      ZaryDiceRange range);

/* The text of that bubble, a line for each entry. The caller frees it. */
char *zary_dice_chart_describe_total (const ZaryDiceChart *self, gint64 total);
