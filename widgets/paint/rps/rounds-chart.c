#include "widgets/paint/rps/rounds-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/number/exact.h"
#include "core/number/format.h"
#include "core/rps/describe.h"
#include "core/rps/waiting.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/rps/series.h"
#include "widgets/paint/shapes.h"

#define MAX_BARS 40
#define MAX_LINEAR_ROUNDS 100000
#define PICKED_DIGITS 3
#define CURVE_STEPS 200
#define CURVE_BITS 6 /* of a number of rounds on the curve of one winner; each takes time */

typedef enum {
  SCALE_BARS,
  SCALE_LINEAR,
  SCALE_LOGARITHMIC,
} ScaleKind;

typedef struct {
  ScaleKind kind;
  double min, max; /* in the axis's units */
} Scale;

/* Shows the asked rounds, the needed ones and the rise of both curves. */
static Scale choose_scale (const ZaryRpsOdds *odds)
{
  double asked = mpz_get_d (odds->question.rounds);
  double needed = mpz_get_d (odds->rounds_needed);
  double mean = mpq_get_d (odds->round.mean_rounds);
  double to_winner =
      mpq_get_d (zary_rps_knockout_get_mean (odds->knockout, odds->question.players));
  double reach = fmax (fmax (asked, needed), fmax (3 * mean, 2 * to_winner));

  if (reach * 1.2 < MAX_BARS)
    return (Scale){ SCALE_BARS, asked == 0 ? -0.6 : 0.4, fmax (ceil (reach * 1.2), 8) + 0.6 };
  if (reach < MAX_LINEAR_ROUNDS && reach < 20 * to_winner)
    return (Scale){ SCALE_LINEAR, 0, reach * 1.15 };

  double least = fmin (asked > 0 ? fmin (asked, needed) : needed, mean / 100);
  double min = fmax (floor (log10 (least)), 0);
  double max = log10 (reach);
  return (Scale){ SCALE_LOGARITHMIC, min, max + (max - min) * 0.08 };
}

static double scale_to_rounds (Scale scale, double value)
{
  return scale.kind == SCALE_LOGARITHMIC ? pow (10, value) : value;
}

static double scale_from_rounds (Scale scale, mpz_srcptr rounds)
{
  if (scale.kind != SCALE_LOGARITHMIC)
    return mpz_get_d (rounds);
  return mpz_sgn (rounds) > 0 ? zary_int_log10 (rounds) : scale.min;
}

/* @place is in the axis's units. */
static void round_place (mpz_ptr rounds, Scale scale, double place)
{
  double value = scale_to_rounds (scale, place);
  if (scale.kind == SCALE_BARS)
    value = CLAMP (value, ceil (scale.min), floor (scale.max));
  value = CLAMP (value, 0, 0.999 * pow (10, ZARY_RPS_MAX_ROUNDS_DIGITS));

  double zeros = fmax (floor (log10 (fmax (value, 1))) + 1 - PICKED_DIGITS, 0);
  mpz_ui_pow_ui (rounds, 10, (gulong) zeros);
  mpz_mul_ui (rounds, rounds, (gulong) lround (value / pow (10, zeros)));
}

void zary_rps_pick_rounds (mpz_ptr rounds, const ZaryRpsOdds *odds, double share)
{
  Scale scale = choose_scale (odds);
  round_place (rounds, scale, scale.min + share * (scale.max - scale.min));
}

gboolean zary_rps_step_rounds (mpz_ptr rounds, const ZaryRpsOdds *odds, guint index, guint most)
{
  Scale scale = choose_scale (odds);
  double step = zary_round_step ((scale.max - scale.min) / most);
  double place = (ceil (scale.min / step) + index) * step;

  round_place (rounds, scale, place);
  return place <= scale.max;
}

static void paint_bar (const ZaryCanvas *canvas, const ZaryPlot *plot, guint rounds, double chance,
                       ZaryColor color)
{
  double width = 0.72 * (zary_plot_x (plot, 1) - zary_plot_x (plot, 0));
  double top = zary_plot_y (plot, chance);

  zary_canvas_set_color (canvas, color);
  cairo_rectangle (canvas->cr, zary_plot_x (plot, rounds) - width / 2, top, width,
                   zary_plot_y (plot, 0) - top);
  cairo_fill (canvas->cr);
}

/* Only what shows the @headline is in colour. */
static void paint_bars (const ZaryCanvas *canvas, const ZaryPlot *plot, const ZaryRpsOdds *odds,
                        ZaryRpsFigure headline)
{
  const ZaryTheme *theme = canvas->theme;
  const gboolean is_of_winner = headline == ZARY_RPS_FIGURE_WINNER_WITHIN;
  const guint marked = (guint) mpz_get_ui (
      headline == ZARY_RPS_FIGURE_ROUNDS_NEEDED ? odds->rounds_needed : odds->question.rounds);

  for (guint rounds = 1; rounds <= (guint) plot->x.max; rounds++)
    paint_bar (canvas, plot, rounds, zary_rps_sketch_within (&odds->round, rounds),
               rounds == marked && !is_of_winner ? theme->accent : theme->neutral);
  if (is_of_winner)
    paint_bar (canvas, plot, marked, mpq_get_d (odds->winner_within),
               theme->series[zary_rps_wait_get_series (ZARY_RPS_TO_WINNER)]);
}

static void paint_curve (const ZaryCanvas *canvas, const ZaryPlot *plot, Scale scale,
                         const ZaryRpsOdds *odds)
{
  cairo_t *cr = canvas->cr;
  int steps = (int) fmax (plot->area.width, 2);

  for (int step = 0; step <= steps; step++) {
    double value = scale.min + (scale.max - scale.min) * step / steps;
    double chance = zary_rps_sketch_within (&odds->round, scale_to_rounds (scale, value));
    cairo_line_to (cr, zary_plot_x (plot, value), zary_plot_y (plot, chance));
  }
  zary_canvas_set_color (canvas, canvas->theme->accent);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, zary_plot_x (plot, scale.max), zary_plot_y (plot, 0));
  cairo_line_to (cr, zary_plot_x (plot, scale.min), zary_plot_y (plot, 0));
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->accent, 0.12));
  cairo_fill (cr);
}

/* A whole number of rounds at @share of the way along the chart, or a little before. */
static void find_curve_point (mpz_ptr rounds, Scale scale, double share)
{
  double value = scale_to_rounds (scale, scale.min + share * (scale.max - scale.min));
  mpz_set_d (rounds, fmax (value, ceil (scale_to_rounds (scale, scale.min))));

  mp_bitcnt_t dropped = MAX (mpz_sizeinbase (rounds, 2), CURVE_BITS) - CURVE_BITS;
  mpz_tdiv_q_2exp (rounds, rounds, dropped);
  mpz_mul_2exp (rounds, rounds, dropped);
}

static void paint_winner_curve (const ZaryCanvas *canvas, const ZaryPlot *plot, Scale scale,
                                const ZaryRpsOdds *odds)
{
  cairo_t *cr = canvas->cr;
  guint series = zary_rps_wait_get_series (ZARY_RPS_TO_WINNER);
  g_auto (ZaryInt) rounds;
  mpz_init (rounds);
  g_auto (ZaryRatio) chance;
  mpq_init (chance);

  cairo_save (cr);
  for (guint step = 0; step <= CURVE_STEPS; step++) {
    find_curve_point (rounds, scale, (double) step / CURVE_STEPS);
    zary_rps_winner_curve_find (odds->winner_curve, rounds, chance);
    cairo_line_to (cr, zary_plot_x (plot, fmax (scale_from_rounds (scale, rounds), scale.min)),
                   zary_plot_y (plot, mpq_get_d (chance)));
  }
  zary_canvas_set_color (canvas, canvas->theme->series[series]);
  cairo_set_line_width (cr, 3);
  zary_shape_set_dashes (cr, series);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* From the confidence on one axis to the rounds that reach it on the other. */
static void paint_threshold (const ZaryCanvas *canvas, const ZaryPlot *plot, Scale scale,
                             const ZaryRpsOdds *odds)
{
  cairo_t *cr = canvas->cr;
  double x = zary_plot_x (plot, scale_from_rounds (scale, odds->rounds_needed));
  double y = zary_plot_y (plot, mpq_get_d (odds->question.confidence));

  cairo_save (cr);
  zary_canvas_set_color (canvas, canvas->theme->marker);
  cairo_set_line_width (cr, 2);
  zary_shape_set_dashes (cr, 1);
  cairo_move_to (cr, plot->area.x, y);
  cairo_line_to (cr, x, y);
  cairo_line_to (cr, x, zary_plot_y (plot, 0));
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void paint_mark (const ZaryCanvas *canvas, guint series, ZaryColor color, double x, double y)
{
  zary_canvas_set_color (canvas, canvas->theme->background);
  zary_shape_paint_mark (canvas->cr, series, x, y, 8);
  zary_canvas_set_color (canvas, color);
  zary_shape_paint_mark (canvas->cr, series, x, y, 5.5);
}

static void paint_asked (const ZaryCanvas *canvas, const ZaryPlot *plot, Scale scale,
                         const ZaryRpsOdds *odds)
{
  double x = zary_plot_x (plot, scale_from_rounds (scale, odds->question.rounds));
  double y = zary_plot_y (plot, mpq_get_d (odds->within));
  guint winner = zary_rps_wait_get_series (ZARY_RPS_TO_WINNER);

  zary_canvas_set_color (canvas, canvas->theme->accent);
  cairo_set_line_width (canvas->cr, 1.5);
  cairo_move_to (canvas->cr, x, y);
  cairo_line_to (canvas->cr, x, zary_plot_y (plot, 0));
  cairo_stroke (canvas->cr);

  paint_mark (canvas, 0, canvas->theme->accent, x, y);
  if (odds->winner_curve != NULL)
    paint_mark (canvas, winner, canvas->theme->series[winner], x,
                zary_plot_y (plot, mpq_get_d (odds->winner_within)));
}

static void paint_legend (const ZaryCanvas *canvas, ZaryRect *area, const ZaryRpsOdds *odds)
{
  g_autofree char *out = zary_rps_describe_brief (odds, ZARY_RPS_FIGURE_WITHIN);
  g_autofree char *winner = zary_rps_describe_brief (odds, ZARY_RPS_FIGURE_WINNER_WITHIN);
  g_autofree char *needed = zary_rps_describe_brief (odds, ZARY_RPS_FIGURE_ROUNDS_NEEDED);
  guint series = zary_rps_wait_get_series (ZARY_RPS_TO_WINNER);
  ZaryLegendItem legend[3] = { { ZARY_SAMPLE_MARK, canvas->theme->accent, out } };
  guint count = 1;

  if (odds->winner_curve != NULL)
    legend[count++] =
        (ZaryLegendItem){ ZARY_SAMPLE_SERIES, canvas->theme->series[series], winner, series };
  legend[count++] = (ZaryLegendItem){ ZARY_SAMPLE_DASHED_LINE, canvas->theme->marker, needed };
  zary_legend_paint_below (canvas, area, legend, count);
}

static ZaryPlot lay_out (const ZaryCanvas *canvas, ZaryRect area, Scale scale)
{
  gboolean is_logarithmic = scale.kind == SCALE_LOGARITHMIC;
  ZaryAxis x = {
    .min = scale.min,
    .max = scale.max,
    .min_step = 1,
    .title = is_logarithmic ? _ ("Rounds, on a logarithmic scale") : _ ("Rounds"),
    .label = is_logarithmic ? zary_axis_label_power : NULL,
  };
  ZaryAxis y = { .max = 1, .title = _ ("Chance"), .label = zary_axis_label_percent };

  return zary_plot_layout (canvas, area, x, y);
}

ZaryPlot zary_rps_paint_rounds (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds,
                                ZaryRpsFigure headline)
{
  paint_legend (canvas, &area, odds);

  Scale scale = choose_scale (odds);
  ZaryPlot plot = lay_out (canvas, area, scale);
  zary_plot_paint_axes (canvas, &plot);
  if (scale.kind == SCALE_BARS)
    paint_bars (canvas, &plot, odds, headline);
  else
    paint_curve (canvas, &plot, scale, odds);
  if (odds->winner_curve != NULL)
    paint_winner_curve (canvas, &plot, scale, odds);
  paint_threshold (canvas, &plot, scale, odds);
  paint_asked (canvas, &plot, scale, odds);
  return plot;
}
