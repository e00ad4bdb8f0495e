/* Both mean waits against the number of players. */
#pragma once

#include "core/rps/answer.h"
#include "widgets/paint/plot.h"

/* Returns the plot that it drew in. */
ZaryPlot zary_rps_paint_players (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds);
guint zary_rps_pick_players (const ZaryRpsOdds *odds, double share);
