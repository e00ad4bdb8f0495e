/* Shapes that several painters share. */
#pragma once

#include "widgets/paint/canvas.h"

/* Adds the outline to the current path. */
void zary_shape_trace_rounded (cairo_t *cr, ZaryRect rect, double radius);
/* A die showing @face, 1 to 6, filling the square @rect. */
void zary_shape_paint_die (const ZaryCanvas *canvas, ZaryRect rect, guint face, ZaryColor body,
                           ZaryColor pips);
/* The mark of @series (circle, square, triangle and so on), in the current colour. */
void zary_shape_paint_mark (cairo_t *cr, guint series, double x, double y, double radius);
/* Sets the dashes of @series for the next strokes; series 0 is solid. */
void zary_shape_set_dashes (cairo_t *cr, guint series);
/* Diagonal lines, in the current colour, over the current path, which is then cleared. */
void zary_shape_hatch (cairo_t *cr, double spacing);
