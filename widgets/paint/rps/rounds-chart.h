/* The chances that someone is out, and that one winner is left, against the number of rounds. */
#pragma once

#include "core/rps/describe.h"
#include "widgets/paint/plot.h"

/* Returns the plot that it drew in, so that a widget can tell what lies under the pointer. */
ZaryPlot zary_rps_paint_rounds (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds,
                                ZaryRpsFigure headline);
/* Sets @rounds to a round number at @share of the way along the chart. */
void zary_rps_pick_rounds (mpz_ptr rounds, const ZaryRpsOdds *odds, double share);
/* The same at step @index of at most @most even ones, which may repeat a number. FALSE past the
 * last. */
gboolean zary_rps_step_rounds (mpz_ptr rounds, const ZaryRpsOdds *odds, guint index, guint most);
