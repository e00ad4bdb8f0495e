/* The chart of a dice answer: bars for one expression, curves for several. */
#pragma once

#include "core/dice/simulation.h"
#include "widgets/paint/dice/look.h"
#include "widgets/paint/plot.h"

/* Borrows what it points to. */
typedef struct {
  ZaryDiceAnswer *answer;
  ZaryDiceLook look;
  const ZarySimulation *simulation; /* of the selected entry; may be NULL */
  gboolean concealed;               /* for practice: the shape alone, without figures or marks */
  gboolean keyed; /* the curves are named nearby, so a low chart may leave out its legend */
} ZaryDiceChart;

/* Where things were drawn, for whoever follows a pointer. */
typedef struct {
  ZaryDiceRange shown;
  gint64 step; /* the distance between the closest two totals on show */
  ZaryPlot plot;
  gint64 exponent;   /* a linear axis counts in units of 10^exponent, as doubles stop at 10^-308 */
  ZaryRect overview; /* the strip with the whole range; empty when all of that is shown */
  ZaryRect legend;
} ZaryDiceLayout;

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

/* Whether each total has a bar, even one that cannot be rolled. */
gboolean zary_dice_chart_has_steps (const ZaryDiceChart *self);
/* The text of that bubble, a line for each entry. The caller frees it. */
char *zary_dice_chart_describe_total (const ZaryDiceChart *self, gint64 total);
/* The total on show that lies at @x, whether it can be rolled or not. */
gint64 zary_dice_layout_get_total_at (const ZaryDiceLayout *self, double x);
