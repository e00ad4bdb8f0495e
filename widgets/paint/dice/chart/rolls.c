#include "widgets/paint/dice/chart/rolls.h"

#include <math.h>

#include "widgets/paint/dice/chart/samples.h"
#include "widgets/paint/shapes.h"

#define PIN_SPACING 9.0

static guint64 count_rolls (const ZaryDiceChart *chart, ZaryRelation relation, gint64 total)
{
  return zary_simulation_count (chart->simulation, (ZaryDiceTest){ relation, total });
}

/* A pin that stands for several totals shows their average, which compares with their bars. */
static double count_for_pin (const ZaryDiceChart *chart, const ZarySums *sums, ZaryDiceRange totals)
{
  guint64 rolls;
  gsize rows;

  if (chart->look.relation != ZARY_RELATION_EXACTLY)
    return (double) count_rolls (chart, chart->look.relation, (totals.from + totals.to) / 2);

  rolls = count_rolls (chart, ZARY_RELATION_AT_MOST, totals.to) -
          count_rolls (chart, ZARY_RELATION_LESS_THAN, totals.from);
  rows = zary_sums_find (sums, totals.to + 1) - zary_sums_find (sums, totals.from);
  return (double) rolls / (double) rows;
}

/* Samples whose chances are the shares that the rolls gave. */
static GArray *list_pins (const ZaryDiceChart *chart, ZaryDiceRange shown, double width)
{
  const ZarySums *sums = zary_dice_look_get_entry (&chart->look, chart->answer)->sums;
  double rolls = (double) zary_simulation_get_rolls (chart->simulation);
  GArray *pins = zary_dice_sample_bars (sums, chart->look.relation, shown,
                                        (guint) MAX (width / PIN_SPACING, 1), NULL);

  for (guint i = 0; i < pins->len; i++) {
    ZaryDiceSample *pin = &g_array_index (pins, ZaryDiceSample, i);

    pin->log_chance = log10 (count_for_pin (chart, sums, pin->totals) / rolls);
  }
  return pins;
}

double zary_dice_chart_find_rolls_peak (const ZaryDiceChart *self, ZaryDiceRange shown,
                                        double width)
{
  g_autoptr (GArray) pins = list_pins (self, shown, width);
  double peak = -INFINITY;

  for (guint i = 0; i < pins->len; i++)
    peak = MAX (peak, g_array_index (pins, ZaryDiceSample, i).log_chance);
  return peak;
}

static void paint_pin (const ZaryCanvas *canvas, ZaryRect plot, double x, double y, double radius)
{
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->text, 0.7));
  cairo_set_line_width (canvas->cr, radius / 2.5);
  cairo_move_to (canvas->cr, x, plot.y + plot.height);
  cairo_line_to (canvas->cr, x, y);
  cairo_stroke (canvas->cr);

  /* One that runs off the top has no head there, which would be read as its value. */
  if (y < plot.y + 0.01)
    return;
  zary_canvas_set_color (canvas, canvas->theme->background);
  zary_shape_paint_mark (canvas->cr, 0, x, y, radius + 1);
  zary_canvas_set_color (canvas, canvas->theme->text);
  zary_shape_paint_mark (canvas->cr, 0, x, y, radius);
}

void zary_dice_chart_paint_rolls (const ZaryDiceChart *self, const ZaryCanvas *canvas,
                                  const ZaryDiceLayout *layout)
{
  /* The legend spans the chart: these are the pins that the axis was fitted to. */
  g_autoptr (GArray) pins = list_pins (self, layout->shown, layout->legend.width);
  double radius = CLAMP (zary_dice_layout_get_pitch (layout) / 5, 2.5, 5);

  for (guint i = 0; i < pins->len; i++) {
    const ZaryDiceSample *pin = &g_array_index (pins, ZaryDiceSample, i);

    if (isfinite (pin->log_chance))
      paint_pin (canvas, layout->plot.area,
                 zary_plot_x (&layout->plot, zary_dice_sample_get_middle (pin)),
                 zary_dice_layout_get_y (layout, self, pin->log_chance), radius);
  }
}
