/* The dice chart, with a read-out under the pointer. It changes nothing itself, but asks by signal:
 *   "picked" (gint64 total)           a click or a key chose a new target;
 *   "banded" (gint64 from, gint64 to) a drag chose a band of totals;
 *   "zoomed" (gint64 from, gint64 to) a drag, the wheel or a key chose a range;
 *   "unzoomed"                        a right click or a key asked for the usual range. */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/dice/chart/chart.h"

#define ZARY_TYPE_DICE_CHART_VIEW (zary_dice_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceChartView, zary_dice_chart_view, ZARY, DICE_CHART_VIEW, ZaryDrawing)

/* References the answer of @chart, and borrows its simulation until the next call. */
void zary_dice_chart_view_show (ZaryDiceChartView *self, const ZaryDiceChart *chart);
/* Whether a drag chooses a band or zooms. With Shift, it does the other. */
void zary_dice_chart_view_set_drags_band (ZaryDiceChartView *self, gboolean drags_band);
/* Where @total was last drawn. */
double zary_dice_chart_view_get_x (ZaryDiceChartView *self, gint64 total);
