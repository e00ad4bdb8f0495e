/* What the files that paint the dice chart share. */
#pragma once

#include "widgets/paint/dice/chart/chart.h"

/* chart-layout.c */

void zary_dice_layout_init (ZaryDiceLayout *self, const ZaryDiceChart *chart,
                            const ZaryCanvas *canvas, ZaryRect area);
/* Where a chance, given as its logarithm, is drawn. What lies below the axis is drawn on it. */
double zary_dice_layout_get_y (const ZaryDiceLayout *self, const ZaryDiceChart *chart,
                               double log_chance);
/* The room that each bar has, in pixels. */
double zary_dice_layout_get_pitch (const ZaryDiceLayout *self);
/* The part of the plot that the bars of @range stand in, at least two pixels wide. */
ZaryRect zary_dice_layout_get_band (const ZaryDiceLayout *self, ZaryDiceRange range);

/* chart.c */

/* The test that every entry is put to. NULL if there is none, they differ, or it is concealed. */
const ZaryDiceTest *zary_dice_chart_get_test (const ZaryDiceChart *self);

/* chart-legend.c */

double zary_dice_chart_measure_legend (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                       double width);
void zary_dice_chart_paint_legend (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                   ZaryRect area);

/* chart-means.c, chart-bars.c and chart-curves.c. The last two paint the means in their turn. */

void zary_dice_chart_paint_means (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                  const ZaryDiceLayout *layout);

void zary_dice_chart_paint_bars (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                 const ZaryDiceLayout *layout);
void zary_dice_chart_paint_curves (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                   const ZaryDiceLayout *layout);

/* chart-rolls.c */

gboolean zary_dice_chart_has_rolls (const ZaryDiceChart *self);
/* The logarithm of the largest share of the rolls that is drawn on a plot about @width wide. */
double zary_dice_chart_find_rolls_peak (const ZaryDiceChart *self, ZaryDiceRange shown,
                                        double width);
void zary_dice_chart_paint_rolls (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                  const ZaryDiceLayout *layout);
