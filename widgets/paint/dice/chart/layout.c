#include "widgets/paint/dice/chart/layout.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/dice/words/describe.h"
#include "widgets/paint/dice/chart/legend.h"
#include "widgets/paint/dice/chart/rolls.h"

#define OVERVIEW_HEIGHT 24.0
#define GAP 6.0
#define MOST_STEPS 4000
#define LOWEST_WITH_LEGEND 250.0
#define LOWEST_WITH_UNIT 290.0
#define HEADROOM 1.09      /* for the figure over the tallest bar */
#define ROLLS_HEADROOM 0.8 /* powers of ten by which early rolls may stretch the axis */
#define LOG_HEADROOM 24.0  /* in pixels: too few for a tick above 1 */
#define SMALLEST_PERCENT (-5)

/* The logarithms of the lowest and highest chance on show. */
typedef struct {
  double low, high;
} Extent;

static void extend (Extent *extent, double log_chance)
{
  if (!isfinite (log_chance))
    return;
  extent->low = MIN (extent->low, log_chance);
  extent->high = MAX (extent->high, log_chance);
}

static Extent find_extent (const ZaryDiceChart *chart, ZaryDiceRange shown)
{
  ZaryRelation relation = chart->look.relation;
  Extent extent = { INFINITY, -INFINITY };

  for (guint i = 0; i < zary_dice_answer_get_count (chart->answer); i++) {
    const ZarySums *sums = zary_dice_answer_get_entry (chart->answer, i)->sums;
    const double *logs = zary_sums_get_logs (sums, relation);
    gsize end = zary_sums_find (sums, shown.to + 1);

    for (gsize row = zary_sums_find (sums, shown.from); row < end; row++)
      extend (&extent, logs[row]);
    /* A cumulative curve runs on where nothing can be rolled. */
    extend (&extent, zary_sums_log_chance (sums, (ZaryDiceTest){ relation, shown.from }));
    extend (&extent, zary_sums_log_chance (sums, (ZaryDiceTest){ relation, shown.to }));
  }
  return extent.low <= extent.high ? extent : (Extent){ -1, 0 };
}

/* The search stops at a step too fine to draw. */
static gint64 find_step (ZaryDiceAnswer *answer, ZaryDiceRange shown)
{
  gint64 finest = (shown.to - shown.from) / MOST_STEPS + 1;
  gint64 total = zary_dice_totals_next (answer, shown.from - 1, 1);
  gint64 step = G_MAXINT64;

  while (step > finest) {
    gint64 next = zary_dice_totals_next (answer, total, 1);

    if (next == total || next > shown.to)
      break;
    step = MIN (step, next - total);
    total = next;
  }
  return step == G_MAXINT64 ? 1 : step;
}

static char *label_tiny_percent (double value, gconstpointer exponent)
{
  g_autofree char *digits = zary_format_double (value, 3);
  g_autofree char *power = zary_format_power_of_ten (*(const gint64 *) exponent + 2);

  return value == 0 ? zary_axis_label_percent (0, NULL)
                    : g_strconcat (digits, "×", power, "\u00A0%", NULL);
}

static ZaryAxis make_log_axis (Extent extent, double height)
{
  /* Even the lowest bar gets some height. */
  double margin = MAX (0.03 * (extent.high - extent.low), 0.05);
  double min = floor (extent.low - margin);
  double max = MIN (ceil (extent.high), 0);

  return (ZaryAxis){ .min = min,
                     .max = max + (max - min) * LOG_HEADROOM / MAX (height, LOWEST_WITH_LEGEND),
                     .min_step = 1,
                     .label = zary_axis_label_power };
}

static ZaryAxis make_linear_axis (Extent extent, gint64 *exponent)
{
  gboolean tiny = extent.high < SMALLEST_PERCENT;

  *exponent = tiny ? (gint64) floor (extent.high) : 0;
  return (ZaryAxis){ .max = HEADROOM * exp10 (extent.high - (double) *exponent),
                     .label = tiny ? label_tiny_percent : zary_axis_label_percent,
                     .label_data = exponent };
}

/* A slide has the chart's whole name in its title. */
static const char *get_chance_title (const ZaryDiceChart *chart)
{
  if (chart->keyed)
    return zary_dice_describe_chart (chart->answer, chart->look.relation);
  if (chart->look.relation == ZARY_RELATION_EXACTLY)
    return _ ("Chance");
  return chart->look.relation == ZARY_RELATION_AT_LEAST ? _ ("Chance of this or more")
                                                        : _ ("Chance of this or less");
}

static ZaryAxis make_chance_axis (ZaryDiceLayout *self, const ZaryDiceChart *chart, ZaryRect area)
{
  Extent extent = find_extent (chart, self->shown);
  ZaryAxis axis;

  if (zary_dice_chart_has_rolls (chart)) {
    double peak = zary_dice_chart_find_rolls_peak (chart, self->shown, area.width);

    extent.high = CLAMP (peak, extent.high, extent.high + ROLLS_HEADROOM);
  }
  axis = chart->look.log ? make_log_axis (extent, area.height)
                         : make_linear_axis (extent, &self->exponent);
  axis.title = get_chance_title (chart);
  if (chart->concealed)
    axis.label = zary_axis_label_nothing;
  return axis;
}

void zary_dice_layout_init (ZaryDiceLayout *self, const ZaryDiceChart *chart,
                            const ZaryCanvas *canvas, ZaryRect area)
{
  const gboolean is_low = area.height < LOWEST_WITH_LEGEND;
  ZaryAxis totals = { .min_step = 1 };
  double legend_height = zary_dice_chart_measure_legend (chart, canvas, area.width);

  *self = (ZaryDiceLayout){ .shown = zary_dice_look_get_range (&chart->look, chart->answer) };
  self->step = zary_dice_chart_has_steps (chart) ? 1 : find_step (chart->answer, self->shown);
  if (chart->keyed && (is_low || legend_height > area.height / 8))
    legend_height = 0;
  self->legend = zary_rect_cut_bottom (&area, legend_height);
  zary_rect_cut_bottom (&area, GAP);
  if (!zary_dice_range_equal (self->shown, zary_dice_range_whole (chart->answer)) &&
      (chart->look.zoomed || !is_low)) {
    self->overview = zary_rect_cut_bottom (&area, OVERVIEW_HEIGHT);
    zary_rect_cut_bottom (&area, GAP);
  }

  totals.min = (double) self->shown.from - 0.625 * (double) self->step;
  totals.max = (double) self->shown.to + 0.625 * (double) self->step;
  totals.title = area.height >= LOWEST_WITH_UNIT ? zary_dice_describe_unit (chart->answer) : NULL;
  self->plot = zary_plot_layout (canvas, area, totals, make_chance_axis (self, chart, area));
}

double zary_dice_layout_get_y (const ZaryDiceLayout *self, const ZaryDiceChart *chart,
                               double log_chance)
{
  double value = chart->look.log ? log_chance : exp10 (log_chance - (double) self->exponent);

  return zary_plot_y (&self->plot, CLAMP (value, self->plot.y.min, self->plot.y.max));
}

double zary_dice_layout_get_pitch (const ZaryDiceLayout *self)
{
  return self->plot.area.width * (double) self->step / (self->plot.x.max - self->plot.x.min);
}

ZaryRect zary_dice_layout_get_band (const ZaryDiceLayout *self, ZaryDiceRange range)
{
  double half = MAX (zary_dice_layout_get_pitch (self) / 2, 1);
  double left = zary_plot_x (&self->plot, (double) range.from) - half;
  double right = zary_plot_x (&self->plot, (double) range.to) + half;

  return (ZaryRect){ left, self->plot.area.y, right - left, self->plot.area.height };
}

gint64 zary_dice_layout_get_total_at (const ZaryDiceLayout *self, double x)
{
  double value = zary_plot_value_at_x (&self->plot, x);

  return llround (CLAMP (value, (double) self->shown.from, (double) self->shown.to));
}
