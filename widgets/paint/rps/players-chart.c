#include "widgets/paint/rps/players-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/rps/describe.h"
#include "core/rps/waiting.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/rps/series.h"
#include "widgets/paint/shapes.h"

#define MAX_LINEAR_MEAN 100
#define MAX_MARKED_PLAYERS 40

static const ZaryRpsWait waits[] = { ZARY_RPS_TO_DECISION, ZARY_RPS_TO_WINNER };

static double get_mean (const ZaryRpsOdds *odds, ZaryRpsWait wait, guint players)
{
  if (wait == ZARY_RPS_TO_DECISION)
    return zary_rps_sketch_mean_rounds (players, odds->question.signs);
  return mpq_get_d (zary_rps_knockout_get_mean (odds->knockout, players));
}

/* With one sign far ahead, it is the small groups that wait longest. */
static double get_longest_mean (const ZaryRpsOdds *odds)
{
  double longest = 0;
  for (guint players = ZARY_RPS_MIN_PLAYERS; players <= odds->trend_players; players++)
    longest = fmax (longest, get_mean (odds, ZARY_RPS_TO_WINNER, players));
  return longest;
}

static ZaryAxis get_rounds_axis (const ZaryRpsOdds *odds)
{
  double longest = get_longest_mean (odds);

  if (longest <= MAX_LINEAR_MEAN)
    return (ZaryAxis){ .max = 1.05 * longest, .min_step = 1, .title = _ ("Rounds") };
  return (ZaryAxis){
    .max = 1.05 * log10 (longest),
    .min_step = 1,
    .title = _ ("Rounds, on a logarithmic scale"),
    .label = zary_axis_label_power,
  };
}

static double get_y (const ZaryPlot *plot, const ZaryRpsOdds *odds, ZaryRpsWait wait, guint players)
{
  double mean = get_mean (odds, wait, players);
  return zary_plot_y (plot, plot->y.label == zary_axis_label_power ? log10 (mean) : mean);
}

static ZaryAxis get_players_axis (const ZaryRpsOdds *odds)
{
  return (ZaryAxis){
    .min = ZARY_RPS_MIN_PLAYERS - 0.5,
    .max = odds->trend_players + 0.5,
    .min_step = 1,
    .title = _ ("Players"),
  };
}

guint zary_rps_pick_players (const ZaryRpsOdds *odds, double share)
{
  ZaryAxis axis = get_players_axis (odds);
  double players = round (axis.min + share * (axis.max - axis.min));
  return (guint) CLAMP (players, ZARY_RPS_MIN_PLAYERS, odds->trend_players);
}

static void paint_wait (const ZaryCanvas *canvas, const ZaryPlot *plot, const ZaryRpsOdds *odds,
                        ZaryRpsWait wait)
{
  cairo_t *cr = canvas->cr;
  guint series = zary_rps_wait_get_series (wait);

  cairo_save (cr);
  zary_canvas_set_color (canvas, canvas->theme->series[series]);
  for (guint players = ZARY_RPS_MIN_PLAYERS; players <= odds->trend_players; players++)
    cairo_line_to (cr, zary_plot_x (plot, players), get_y (plot, odds, wait, players));
  cairo_set_line_width (cr, 2.5);
  zary_shape_set_dashes (cr, series);
  cairo_stroke (cr);

  for (guint players = ZARY_RPS_MIN_PLAYERS; players <= odds->trend_players; players++) {
    gboolean is_asked = players == odds->question.players;
    if (is_asked || odds->trend_players <= MAX_MARKED_PLAYERS)
      zary_shape_paint_mark (cr, series, zary_plot_x (plot, players),
                             get_y (plot, odds, wait, players), is_asked ? 6 : 3.5);
  }
  cairo_restore (cr);
}

static void paint_asked (const ZaryCanvas *canvas, const ZaryPlot *plot, guint players)
{
  double width = fmax (0.6 * (zary_plot_x (plot, 1) - zary_plot_x (plot, 0)), 4);

  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->accent, 0.15));
  cairo_rectangle (canvas->cr, zary_plot_x (plot, players) - width / 2, plot->area.y, width,
                   plot->area.height);
  cairo_fill (canvas->cr);
}

static void paint_legend (const ZaryCanvas *canvas, ZaryRect *area, const ZaryRpsOdds *odds)
{
  g_autofree char *decision = zary_rps_describe_brief (odds, ZARY_RPS_FIGURE_MEAN_ROUNDS);
  g_autofree char *winner = zary_rps_describe_brief (odds, ZARY_RPS_FIGURE_ROUNDS_TO_WINNER);
  const ZaryColor *colors = canvas->theme->series;
  guint upper = zary_rps_wait_get_series (ZARY_RPS_TO_WINNER);
  guint lower = zary_rps_wait_get_series (ZARY_RPS_TO_DECISION);
  const ZaryLegendItem legend[] = {
    { ZARY_SAMPLE_SERIES, colors[upper], winner, upper },
    { ZARY_SAMPLE_SERIES, colors[lower], decision, lower },
  };

  zary_legend_paint_below (canvas, area, legend, G_N_ELEMENTS (legend));
}

ZaryPlot zary_rps_paint_players (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds)
{
  paint_legend (canvas, &area, odds);
  ZaryPlot plot = zary_plot_layout (canvas, area, get_players_axis (odds), get_rounds_axis (odds));
  zary_plot_paint_axes (canvas, &plot);
  paint_asked (canvas, &plot, odds->question.players);
  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    paint_wait (canvas, &plot, odds, waits[i]);
  return plot;
}
