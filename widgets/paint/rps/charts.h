/* The pictures of rock-paper-scissors. Each chart returns the plot that it drew in, so that a
 * widget can tell what lies under the pointer. */
#pragma once

#include "core/rps/describe.h"
#include "widgets/paint/picture.h"
#include "widgets/paint/plot.h"

typedef struct {
  ZaryRpsFigure focus; /* the figure that is asked for */
} ZaryRpsLook;

extern const ZaryView zary_rps_rounds_view;
extern const ZaryView zary_rps_players_view;
extern const ZaryView zary_rps_split_view;

/* The chance of a decision against the number of rounds. */
ZaryPlot zary_rps_paint_rounds (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds);
/* Sets @rounds to a round number at @share of the way along that chart. */
void zary_rps_pick_rounds (mpz_ptr rounds, const ZaryRpsOdds *odds, double share);

/* Both mean waits against the number of players. */
ZaryPlot zary_rps_paint_players (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds);
guint zary_rps_pick_players (const ZaryRpsOdds *odds, double share);

/* The three ways in which one round can end. */
void zary_rps_paint_split (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds);
