#include "widgets/paint/rps/players-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/rps/describe.h"
#include "core/rps/waiting.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/shapes.h"

#define MAX_LINEAR_MEAN 100
#define MAX_MARKED_PLAYERS 40

/* Each wait is drawn as the series of the same number. */
static const ZaryRpsWait waits[] = { ZARY_RPS_TO_DECISION, ZARY_RPS_TO_WINNER };

static double get_mean (const ZaryRpsOdds *odds, ZaryRpsWait wait, guint players)
{
  if (wait == ZARY_RPS_TO_DECISION)
    return zary_rps_sketch_mean_rounds (players);
  return mpq_get_d (zary_rps_knockout_get_mean (odds->knockout, players));
}

static gboolean is_logarithmic (const ZaryRpsOdds *odds)
{
  return get_mean (odds, ZARY_RPS_TO_WINNER, odds->trend_players) > MAX_LINEAR_MEAN;
}

static double get_height (const ZaryRpsOdds *odds, ZaryRpsWait wait, guint players)
{
  double mean = get_mean (odds, wait, players);
  return is_logarithmic (odds) ? log10 (mean) : mean;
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

  cairo_save (cr);
  zary_canvas_set_color (canvas, canvas->theme->series[wait]);
  for (guint players = ZARY_RPS_MIN_PLAYERS; players <= odds->trend_players; players++)
    cairo_line_to (cr, zary_plot_x (plot, players),
                   zary_plot_y (plot, get_height (odds, wait, players)));
  cairo_set_line_width (cr, 2.5);
  zary_shape_set_dashes (cr, wait);
  cairo_stroke (cr);

  for (guint players = ZARY_RPS_MIN_PLAYERS; players <= odds->trend_players; players++) {
    gboolean is_asked = players == odds->question.players;
    if (is_asked || odds->trend_players <= MAX_MARKED_PLAYERS)
      zary_shape_paint_mark (cr, wait, zary_plot_x (plot, players),
                             zary_plot_y (plot, get_height (odds, wait, players)),
                             is_asked ? 6 : 3.5);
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
  const ZaryLegendItem legend[] = {
    { ZARY_SAMPLE_SERIES, colors[ZARY_RPS_TO_WINNER], winner, ZARY_RPS_TO_WINNER },
    { ZARY_SAMPLE_SERIES, colors[ZARY_RPS_TO_DECISION], decision, ZARY_RPS_TO_DECISION },
  };

  zary_legend_paint_below (canvas, area, legend, G_N_ELEMENTS (legend));
}

ZaryPlot zary_rps_paint_players (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds)
{
  ZaryAxis rounds = {
    .max = 1.05 * get_height (odds, ZARY_RPS_TO_WINNER, odds->trend_players),
    .min_step = 1,
    .title = is_logarithmic (odds) ? _ ("Rounds, on a logarithmic scale") : _ ("Rounds"),
    .label = is_logarithmic (odds) ? zary_axis_label_power : NULL,
  };

  paint_legend (canvas, &area, odds);
  ZaryPlot plot = zary_plot_layout (canvas, area, get_players_axis (odds), rounds);
  zary_plot_paint_axes (canvas, &plot);
  paint_asked (canvas, &plot, odds->question.players);
  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    paint_wait (canvas, &plot, odds, waits[i]);
  return plot;
}
