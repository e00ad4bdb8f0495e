#include "widgets/paint/shapes.h"

#include <math.h>

void zary_shape_trace_rounded (cairo_t *cr, ZaryRect rect, double radius)
{
  radius = fmin (radius, fmin (rect.width, rect.height) / 2);
  const ZaryRect inner = zary_rect_inset (rect, radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc (cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc (cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void zary_shape_paint_die (const ZaryCanvas *canvas, ZaryRect rect, guint face, ZaryColor body,
                           ZaryColor pips)
{
  /* Three rows of three places for each face. */
  static const char *const patterns[] = { "....o....", "..o...o..", "..o.o.o..",
                                          "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o" };
  g_return_if_fail (face >= 1 && face <= G_N_ELEMENTS (patterns));
  cairo_t *cr = canvas->cr;

  zary_shape_trace_rounded (cr, rect, rect.width * 0.2);
  zary_canvas_set_color (canvas, body);
  cairo_fill_preserve (cr);
  zary_canvas_set_color (canvas, zary_color_fade (pips, 0.45));
  cairo_set_line_width (cr, fmax (rect.width / 30, 0.8));
  cairo_stroke (cr);

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (patterns[face - 1][3 * row + column] == 'o') {
        cairo_new_sub_path (cr);
        cairo_arc (cr, rect.x + rect.width * (0.26 + 0.24 * column),
                   rect.y + rect.height * (0.26 + 0.24 * row), rect.width * 0.095, 0, 2 * G_PI);
      }
  zary_canvas_set_color (canvas, pips);
  cairo_fill (cr);
}

void zary_shape_paint_mark (cairo_t *cr, guint series, double x, double y, double radius)
{
  /* Stars alternate between the outer and the inner radius; the sizes even out the ink. */
  static const struct {
    int corners;
    double turn, outer, inner;
  } marks[ZARY_SERIES_COUNT] = {
    { 24, 0, 1, 1 },      { 4, G_PI_4, 1.25, 1.25 }, { 3, 0, 1.4, 1.4 },
    { 4, 0, 1.35, 1.35 }, { 3, G_PI, 1.4, 1.4 },     { 10, 0, 1.55, 0.7 },
  };
  series %= ZARY_SERIES_COUNT;
  cairo_new_path (cr);
  for (int i = 0; i < marks[series].corners; i++) {
    const double angle = marks[series].turn + 2 * G_PI * i / marks[series].corners;
    const double reach = radius * (i % 2 == 0 ? marks[series].outer : marks[series].inner);
    cairo_line_to (cr, x + reach * sin (angle), y - reach * cos (angle));
  }
  cairo_fill (cr);
}

void zary_shape_set_dashes (cairo_t *cr, guint series)
{
  static const struct {
    int count;
    double lengths[6];
  } dashes[ZARY_SERIES_COUNT] = {
    { 0, { 0 } },          { 2, { 8, 4 } },  { 2, { 2, 3 } },
    { 4, { 9, 3, 2, 3 } }, { 2, { 15, 4 } }, { 6, { 8, 3, 2, 3, 2, 3 } },
  };
  series %= ZARY_SERIES_COUNT;
  cairo_set_dash (cr, dashes[series].lengths, dashes[series].count, 0);
}

void zary_shape_hatch (cairo_t *cr, double spacing)
{
  g_return_if_fail (spacing > 0);
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
  cairo_path_extents (cr, &left, &top, &right, &bottom);
  cairo_save (cr);
  cairo_clip (cr);
  /* Lines lie where x + y is a multiple of the spacing, so neighbouring shapes line up. */
  const int last = (int) ceil ((right + bottom) / spacing);
  for (int line = (int) floor ((left + top) / spacing); line <= last; line++) {
    cairo_move_to (cr, line * spacing - top, top);
    cairo_line_to (cr, line * spacing - bottom, bottom);
  }
  cairo_set_line_width (cr, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  /* CAIRO_ANTIALIAS_FAST would be quicker, but in Cairo 1.16 it overruns a buffer on wide pictures.
   */
  cairo_stroke (cr);
  cairo_restore (cr);
}
