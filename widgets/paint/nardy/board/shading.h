/* Two-colour gradients, for wood and checkers. Each becomes the current source. */
#pragma once

#include "widgets/paint/canvas.h"

/* Changes from top to bottom, or the other way. */
void zary_shading_set_linear (cairo_t *cr, double from_y, ZaryColor from, double to_y,
                              ZaryColor to);
/* A disc lit from the upper left. */
void zary_shading_set_round (cairo_t *cr, double x, double y, double radius, ZaryColor lit,
                             ZaryColor unlit);
