/* The scales of the dice chart, and the room for its parts. */
#pragma once

#include "widgets/paint/dice/chart/scene.h"
#include "widgets/paint/plot.h"

/* Where things were drawn, for whoever follows a pointer. */
typedef struct {
  ZaryDiceRange shown;
  gint64 step; /* the distance between the closest two totals on show */
  ZaryPlot plot;
  gint64 exponent;   /* a linear axis counts in units of 10^exponent, as doubles stop at 10^-308 */
  ZaryRect overview; /* the strip with the whole range; may be empty */
  ZaryRect legend;
} ZaryDiceLayout;

void zary_dice_layout_init (ZaryDiceLayout *self, const ZaryDiceChart *chart,
                            const ZaryCanvas *canvas, ZaryRect area);
/* Where a chance, given as its logarithm, is drawn. What lies below the axis is drawn on it. */
double zary_dice_layout_get_y (const ZaryDiceLayout *self, const ZaryDiceChart *chart,
                               double log_chance);
/* The room that each bar has, in pixels. */
double zary_dice_layout_get_pitch (const ZaryDiceLayout *self);
/* The part of the plot that the bars of @range stand in, at least two pixels wide. */
ZaryRect zary_dice_layout_get_band (const ZaryDiceLayout *self, ZaryDiceRange range);
/* The total on show that lies at @x, whether it can be rolled or not. */
gint64 zary_dice_layout_get_total_at (const ZaryDiceLayout *self, double x);
