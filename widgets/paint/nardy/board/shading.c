#include "widgets/paint/nardy/board/shading.h"

static void use_gradient (cairo_t *cr, cairo_pattern_t *gradient, ZaryColor from, ZaryColor to)
{
  cairo_pattern_add_color_stop_rgba (gradient, 0, from.red, from.green, from.blue, from.alpha);
  cairo_pattern_add_color_stop_rgba (gradient, 1, to.red, to.green, to.blue, to.alpha);
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

void zary_shading_set_linear (cairo_t *cr, double from_y, ZaryColor from, double to_y, ZaryColor to)
{
  use_gradient (cr, cairo_pattern_create_linear (0, from_y, 0, to_y), from, to);
}

void zary_shading_set_round (cairo_t *cr, double x, double y, double radius, ZaryColor lit,
                             ZaryColor unlit)
{
  double offset = 0.35 * radius;

  use_gradient (cr, cairo_pattern_create_radial (x - offset, y - offset, 0, x, y, 1.1 * radius),
                lit, unlit);
}
