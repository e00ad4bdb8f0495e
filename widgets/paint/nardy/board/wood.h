/* The empty board. It has the same colours in every style, as a real one would. */
#pragma once

#include "widgets/paint/nardy/board/layout.h"

/* The frame, the fields with their points, and the trays. */
void zary_wood_paint (const ZaryCanvas *canvas, const ZaryBoardLayout *layout);
/* Adds a point's triangle to the current path. */
void zary_wood_trace_point (cairo_t *cr, const ZaryBoardLayout *layout, int point);
