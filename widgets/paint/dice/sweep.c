#include "widgets/paint/dice/sweep.h"

#include <math.h>

#include "core/dice/words/describe.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define HEADROOM 0.14 /* of the axis, for the figure over the highest mark */
#define MARK_RADIUS 4.5
#define WIDEST_BAND 64.0
#define FIGURE_GAP 6.0
#define FIGURES_PITCH 30.0
#define LEAN 2.5
#define LEGEND_GAP 6.0

static const ZaryDiceSweep *get_sweep (const ZaryDiceChart *chart)
{
  return zary_dice_answer_get_sweep (chart->answer);
}

static double get_figure (const ZaryDiceChart *chart, guint index, guint step)
{
  return mpq_get_d (
      zary_dice_entry_get_figure (zary_dice_answer_get_step (chart->answer, index, step)));
}

static ZaryColor get_color (const ZaryDiceChart *chart, const ZaryTheme *theme, guint slot)
{
  return zary_dice_answer_get_count (chart->answer) > 1 ? theme->series[slot] : theme->accent;
}

/* The distance between the closest two values. */
static double find_spacing (const ZaryDiceSweep *sweep)
{
  double spacing = INFINITY;

  for (guint step = 0; step < sweep->count; step++) {
    const guint next = zary_dice_sweep_find_next (sweep, step, 1);

    if (next != step)
      spacing = MIN (spacing, (double) (sweep->values[next] - sweep->values[step]));
  }
  return isfinite (spacing) ? spacing : 1;
}

static ZaryAxis make_value_axis (const ZaryDiceSweep *sweep)
{
  const double margin = 0.625 * find_spacing (sweep);

  return (ZaryAxis){
    .min = (double) sweep->values[zary_dice_sweep_find (sweep, -ZARY_DICE_NO_END)] - margin,
    .max = (double) sweep->values[zary_dice_sweep_find (sweep, ZARY_DICE_NO_END)] + margin,
    .min_step = 1,
    .title = sweep->name,
  };
}

static ZaryAxis make_figure_axis (const ZaryDiceChart *chart)
{
  ZaryAxis axis = { .title = zary_dice_describe_figure_name (chart->answer) };

  for (guint i = 0; i < zary_dice_answer_get_count (chart->answer); i++) {
    for (guint step = 0; step < get_sweep (chart)->count; step++) {
      axis.min = MIN (axis.min, get_figure (chart, i, step));
      axis.max = MAX (axis.max, get_figure (chart, i, step));
    }
  }
  /* Chances too small for a double's ticks lie on the floor of the usual axis. */
  if (axis.max - axis.min < G_MINFLOAT)
    axis.max = 1;
  axis.max += HEADROOM * (axis.max - axis.min);
  if (chart->concealed)
    axis.label = zary_axis_label_nothing;
  else if (zary_dice_answer_get_entry (chart->answer, 0)->chance != NULL)
    axis.label = zary_axis_label_percent;
  return axis;
}

static double get_x (const ZaryDiceChart *chart, const ZaryPlot *plot, guint step)
{
  return zary_plot_x (plot, (double) get_sweep (chart)->values[step]);
}

/* The room that each value has, in pixels. */
static double get_pitch (const ZaryDiceChart *chart, const ZaryPlot *plot)
{
  return plot->area.width * find_spacing (get_sweep (chart)) / (plot->x.max - plot->x.min);
}

static void paint_band (const ZaryDiceChart *chart, const ZaryCanvas *canvas, const ZaryPlot *plot,
                        guint step, ZaryColor color)
{
  const double width = CLAMP (get_pitch (chart, plot), 3, WIDEST_BAND);

  zary_canvas_set_color (canvas, zary_color_fade (color, 0.1));
  cairo_rectangle (canvas->cr, get_x (chart, plot, step) - width / 2, plot->area.y, width,
                   plot->area.height);
  cairo_fill (canvas->cr);
}

static void paint_chosen (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                          const ZaryPlot *plot)
{
  const guint step = zary_dice_look_get_step (&chart->look, chart->answer);
  const ZaryRect area = plot->area;
  const ZaryTextStyle style = { .size = ZARY_TEXT_SMALL,
                                .bold = TRUE,
                                .color = &canvas->theme->accent,
                                .yalign = 1,
                                .max_width = area.width };
  g_autofree char *label = zary_dice_describe_step (get_sweep (chart), step);
  const double width = zary_text_measure (canvas, &style, 0, 0, label).width;

  paint_band (chart, canvas, plot, step, canvas->theme->accent);
  zary_text_paint (
      canvas, &style,
      CLAMP (get_x (chart, plot, step) - width / 2, area.x, area.x + area.width - width),
      area.y - 1, label);
}

static void paint_curve (const ZaryDiceChart *chart, const ZaryCanvas *canvas, const ZaryPlot *plot,
                         guint index)
{
  const ZaryDiceSweep *sweep = get_sweep (chart);
  const guint slot = zary_dice_answer_get_entry (chart->answer, index)->slot;
  const double radius = CLAMP (get_pitch (chart, plot) / 3, 2, MARK_RADIUS);
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_new_path (cr);
  for (guint step = zary_dice_sweep_find (sweep, -ZARY_DICE_NO_END), last = G_MAXUINT; step != last;
       last = step, step = zary_dice_sweep_find_next (sweep, step, 1))
    cairo_line_to (cr, get_x (chart, plot, step),
                   zary_plot_y (plot, get_figure (chart, index, step)));
  zary_canvas_set_color (canvas, get_color (chart, canvas->theme, slot));
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  zary_shape_set_dashes (cr, slot);
  cairo_stroke (cr);
  for (guint step = 0; step < sweep->count; step++)
    zary_shape_paint_mark (cr, slot, get_x (chart, plot, step),
                           zary_plot_y (plot, get_figure (chart, index, step)), radius);
  cairo_restore (cr);
}

static gboolean touches_any (ZaryRect box, const GArray *boxes)
{
  for (guint i = 0; i < boxes->len; i++) {
    const ZaryRect other = g_array_index (boxes, ZaryRect, i);

    if (box.x < other.x + other.width + FIGURE_GAP && other.x < box.x + box.width + FIGURE_GAP &&
        fabs (box.y - other.y) < box.height)
      return TRUE;
  }
  return FALSE;
}

/* Writes the answer over a mark of the only curve, unless that would touch one of the @written. */
static void paint_figure (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                          const ZaryPlot *plot, guint step, GArray *written)
{
  const ZaryDiceSweep *sweep = get_sweep (chart);
  const ZaryTextStyle style = { .size = ZARY_TEXT_SMALL, .yalign = 1 };
  g_autofree char *figure =
      zary_dice_describe_figure (zary_dice_answer_get_step (chart->answer, 0, step));
  const double width = zary_text_measure (canvas, &style, 0, 0, figure).width;
  const double rise = get_figure (chart, 0, zary_dice_sweep_find_next (sweep, step, 1)) -
                      get_figure (chart, 0, zary_dice_sweep_find_next (sweep, step, -1));
  /* It leans away from the side on which the line climbs. */
  const double lean = CLAMP (LEAN * rise / (plot->y.max - plot->y.min), -0.4, 0.4);
  const double x = CLAMP (get_x (chart, plot, step) - (0.5 + lean) * width, plot->area.x,
                          plot->area.x + plot->area.width - width);
  const double y = zary_plot_y (plot, get_figure (chart, 0, step)) - FIGURE_GAP;
  const ZaryRect box = zary_text_measure (canvas, &style, x, y, figure);

  if (touches_any (box, written))
    return;
  zary_text_paint (canvas, &style, x, y, figure);
  g_array_append_val (written, box);
}

/* The chosen value comes first, as it must have room. */
static void paint_figures (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                           const ZaryPlot *plot)
{
  g_autoptr (GArray) written = g_array_new (FALSE, FALSE, sizeof (ZaryRect));

  paint_figure (chart, canvas, plot, zary_dice_look_get_step (&chart->look, chart->answer),
                written);
  if (get_pitch (chart, plot) < FIGURES_PITCH)
    return;
  for (guint step = 0; step < get_sweep (chart)->count; step++)
    paint_figure (chart, canvas, plot, step, written);
}

/* Takes its room from the bottom of @area. */
static void paint_legend (const ZaryDiceChart *chart, const ZaryCanvas *canvas, ZaryRect *area)
{
  const guint count = zary_dice_answer_get_count (chart->answer);
  ZaryLegendItem items[ZARY_DICE_MAX_ENTRIES] = { 0 };

  for (guint i = 0; i < count; i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (chart->answer, i);

    items[i] =
        (ZaryLegendItem){ ZARY_SAMPLE_SERIES, get_color (chart, canvas->theme, entry->slot),
                          entry->name != NULL ? entry->name : zary_dice_expr_get_body (entry->expr),
                          entry->slot };
  }
  if (chart->keyed && zary_legend_measure (canvas, area->width, items, count) > area->height / 6)
    return;
  zary_legend_paint_below (canvas, area, items, count);
  zary_rect_cut_bottom (area, LEGEND_GAP);
}

ZaryPlot zary_dice_sweep_paint (const ZaryDiceChart *chart, const ZaryCanvas *canvas, ZaryRect area)
{
  const guint count = zary_dice_answer_get_count (chart->answer);

  if (count > 1)
    paint_legend (chart, canvas, &area);
  const ZaryPlot plot = zary_plot_layout (canvas, area, make_value_axis (get_sweep (chart)),
                                          make_figure_axis (chart));
  zary_plot_paint_axes (canvas, &plot);
  paint_chosen (chart, canvas, &plot);
  for (guint i = 0; i < count; i++)
    paint_curve (chart, canvas, &plot, i);
  if (count == 1 && !chart->concealed)
    paint_figures (chart, canvas, &plot);
  return plot;
}

void zary_dice_sweep_paint_readout (const ZaryDiceChart *chart, const ZaryCanvas *canvas,
                                    const ZaryPlot *plot, guint step, double y)
{
  g_autofree char *heading = zary_dice_describe_step (get_sweep (chart), step);
  g_autoptr (GString) text = g_string_new (heading);
  const guint count = zary_dice_answer_get_count (chart->answer);

  for (guint i = 0; i < count && !chart->concealed; i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (chart->answer, i);
    g_autofree char *figure =
        zary_dice_describe_figure (zary_dice_answer_get_step (chart->answer, i, step));

    if (count > 1)
      g_string_append_printf (text, "\n%s", entry->label);
    g_string_append_printf (text, ": %s", figure);
  }
  paint_band (chart, canvas, plot, step, canvas->theme->text);
  zary_text_paint_callout (canvas, plot->area, get_x (chart, plot, step), y, text->str);
}
