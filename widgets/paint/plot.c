#include "widgets/paint/plot.h"

#include <math.h>

#include "core/number/format.h"
#include "widgets/paint/text.h"

#define LABEL_DIGITS 12 /* enough for any tick, and few enough to hide a double's noise */
#define LABEL_HEIGHT 22.0
#define TITLE_HEIGHT 20.0
#define LABEL_GAP 7.0
#define X_TICK_ROOM 26.0
#define Y_TICK_ROOM 42.0

char *zary_axis_label_percent (double chance, gconstpointer unused)
{
  g_autofree char *number = zary_format_double (chance * 100, LABEL_DIGITS);
  return g_strconcat (number, "\u00A0%", NULL);
}

char *zary_axis_label_nothing (double value, gconstpointer unused)
{
  return g_strdup ("");
}

char *zary_axis_label_power (double exponent, gconstpointer unused)
{
  const gint64 whole = llround (exponent);
  if (whole >= 0 && whole <= 3)
    return zary_format_double (pow (10, (double) whole), LABEL_DIGITS);
  return zary_format_power_of_ten (whole);
}

static double choose_step (const ZaryAxis *axis, double pixels, double room)
{
  return zary_round_step (fmax ((axis->max - axis->min) / fmax (pixels / room, 1), axis->min_step));
}

static int count_ticks (const ZaryAxis *axis, double step)
{
  return (int) (floor (axis->max / step + 1e-9) - ceil (axis->min / step - 1e-9)) + 1;
}

static double tick_value (const ZaryAxis *axis, double step, int index)
{
  return (ceil (axis->min / step - 1e-9) + index) * step;
}

static char *tick_label (const ZaryAxis *axis, double value)
{
  return axis->label != NULL ? axis->label (value, axis->label_data)
                             : zary_format_double (value, LABEL_DIGITS);
}

static double widest_label (const ZaryCanvas *canvas, const ZaryAxis *axis, double step)
{
  const ZaryTextStyle style = { .size = ZARY_TEXT_SMALL };
  double widest = 0;
  for (int i = 0; i < count_ticks (axis, step); i++) {
    g_autofree char *label = tick_label (axis, tick_value (axis, step, i));
    widest = fmax (widest, zary_text_measure (canvas, &style, 0, 0, label).width);
  }
  return widest;
}

static ZaryAxis with_extent (ZaryAxis axis)
{
  if (!(axis.max > axis.min))
    axis.max = axis.min + fmax (1, fabs (axis.min) * 1e-9);
  return axis;
}

/* Spreads the ticks until their labels have room, and returns the widest label. */
static double space_x_ticks (const ZaryCanvas *canvas, ZaryPlot *plot)
{
  const double span = plot->x.max - plot->x.min;
  plot->x_step = choose_step (&plot->x, plot->area.width, X_TICK_ROOM);
  for (;;) {
    const double widest = widest_label (canvas, &plot->x, plot->x_step);
    const double room = plot->area.width * plot->x_step / span;
    if (room >= widest * 1.3 + 2 * LABEL_GAP || plot->x_step >= span)
      return widest;
    plot->x_step = zary_round_step (plot->x_step * 1.5);
  }
}

ZaryPlot zary_plot_layout (const ZaryCanvas *canvas, ZaryRect bounds, ZaryAxis x, ZaryAxis y)
{
  ZaryPlot plot = { .area = bounds, .x = with_extent (x), .y = with_extent (y) };
  zary_rect_cut_top (&plot.area, LABEL_HEIGHT / 2 + (y.title != NULL ? TITLE_HEIGHT : 0));
  zary_rect_cut_bottom (&plot.area, LABEL_HEIGHT + (x.title != NULL ? TITLE_HEIGHT : 0));

  plot.y_step = choose_step (&plot.y, plot.area.height, Y_TICK_ROOM);
  plot.y_label_width = widest_label (canvas, &plot.y, plot.y_step) + LABEL_GAP;
  zary_rect_cut_left (&plot.area, plot.y_label_width);

  /* The first and last labels are centred on ticks that may lie at the very ends. */
  const double overhang = space_x_ticks (canvas, &plot) / 2;
  zary_rect_cut_left (&plot.area, fmax (overhang - plot.y_label_width, 0));
  zary_rect_cut_right (&plot.area, overhang);
  plot.area.width = fmax (plot.area.width, 1);
  plot.area.height = fmax (plot.area.height, 1);
  return plot;
}

static void paint_line (const ZaryCanvas *canvas, ZaryColor color, double x, double y, double dx,
                        double dy)
{
  zary_canvas_set_color (canvas, color);
  cairo_set_line_width (canvas->cr, 1);
  cairo_move_to (canvas->cr, x, y);
  cairo_rel_line_to (canvas->cr, dx, dy);
  cairo_stroke (canvas->cr);
}

static void paint_y_axis (const ZaryCanvas *canvas, const ZaryPlot *plot)
{
  const ZaryRect area = plot->area;
  const ZaryColor *dim = &canvas->theme->dim_text;
  const ZaryTextStyle style = { .size = ZARY_TEXT_SMALL, .color = dim, .xalign = 1, .yalign = 0.5 };
  for (int i = 0; i < count_ticks (&plot->y, plot->y_step); i++) {
    const double value = tick_value (&plot->y, plot->y_step, i);
    const double y = floor (zary_plot_y (plot, value)) + 0.5;
    g_autofree char *label = tick_label (&plot->y, value);
    paint_line (canvas, canvas->theme->grid, area.x, y, area.width, 0);
    zary_text_paint (canvas, &style, area.x - LABEL_GAP, y, label);
  }
  if (plot->y.title != NULL) {
    const ZaryTextStyle title = { .size = ZARY_TEXT_SMALL, .color = dim, .max_width = area.width };
    zary_text_paint (canvas, &title, area.x - plot->y_label_width,
                     area.y - LABEL_HEIGHT / 2 - TITLE_HEIGHT, plot->y.title);
  }
}

static void paint_x_axis (const ZaryCanvas *canvas, const ZaryPlot *plot)
{
  const ZaryRect area = plot->area;
  const ZaryColor *dim = &canvas->theme->dim_text;
  const double bottom = floor (area.y + area.height) + 0.5;
  ZaryTextStyle style = { .size = ZARY_TEXT_SMALL, .color = dim, .xalign = 0.5 };
  paint_line (canvas, *dim, area.x, bottom, area.width, 0);
  for (int i = 0; i < count_ticks (&plot->x, plot->x_step); i++) {
    const double value = tick_value (&plot->x, plot->x_step, i);
    const double x = floor (zary_plot_x (plot, value)) + 0.5;
    g_autofree char *label = tick_label (&plot->x, value);
    paint_line (canvas, *dim, x, bottom, 0, 4);
    zary_text_paint (canvas, &style, x, bottom + 5, label);
  }
  if (plot->x.title != NULL) {
    style.max_width = area.width;
    zary_text_paint (canvas, &style, area.x + area.width / 2, bottom + LABEL_HEIGHT + 1,
                     plot->x.title);
  }
}

void zary_plot_paint_axes (const ZaryCanvas *canvas, const ZaryPlot *plot)
{
  cairo_save (canvas->cr);
  paint_y_axis (canvas, plot);
  paint_x_axis (canvas, plot);
  cairo_restore (canvas->cr);
}

double zary_plot_x (const ZaryPlot *plot, double value)
{
  return plot->area.x + plot->area.width * (value - plot->x.min) / (plot->x.max - plot->x.min);
}

double zary_plot_y (const ZaryPlot *plot, double value)
{
  return plot->area.y + plot->area.height * (plot->y.max - value) / (plot->y.max - plot->y.min);
}

double zary_plot_value_at_x (const ZaryPlot *plot, double x)
{
  return plot->x.min + (plot->x.max - plot->x.min) * (x - plot->area.x) / plot->area.width;
}
