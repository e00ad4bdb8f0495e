/* The small graph of a game's winning chance. Signal: "chosen" (guint), with the turn clicked. */
#pragma once

#include "core/nardy/review/review.h"
#include "widgets/drawing.h"

#define ZARY_TYPE_GRAPH_VIEW (zary_graph_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryGraphView, zary_graph_view, ZARY, GRAPH_VIEW, ZaryDrawing)

/* References @review. */
void zary_graph_view_show (ZaryGraphView *self, const ZaryReview *review, guint game, guint turn);
