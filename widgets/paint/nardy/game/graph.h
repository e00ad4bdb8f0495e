/* White's chance of winning over one game, with the mistakes marked. */
#pragma once

#include "core/nardy/review/review.h"
#include "widgets/paint/plot.h"

typedef struct {
  const ZaryReview *review;
  guint game;
  guint turn;        /* to single out; none if it is past the last */
  gboolean is_small; /* with a title in place of the legend */
} ZaryWinGraph;

/* Turn number n, from 1, leads from x = n − 1 to x = n of the plot that it returns. */
ZaryPlot zary_win_graph_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryWinGraph *graph);
/* "North’s chance of winning, estimated". The caller frees it. */
char *zary_win_graph_describe (const ZaryMatch *match);
