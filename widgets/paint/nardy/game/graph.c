#include "widgets/paint/nardy/game/graph.h"

#include <glib/gi18n-lib.h>

#include "widgets/paint/legend.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

enum {
  TITLE_HEIGHT = 10, /* the plot leaves the rest above its top line */
  MIN_SPAN = 20,     /* turns, so that a game that has just begun does not stretch */
};

static const ZaryGame *get_game (const ZaryWinGraph *graph)
{
  return zary_match_get_game (zary_review_get_match (graph->review), graph->game)->game;
}

/* How many of the plays made have been reviewed. */
static guint count_points (const ZaryWinGraph *graph)
{
  guint count = zary_game_get_n_played (get_game (graph));

  while (count > 0 && zary_review_get_turn (graph->review, graph->game, count - 1) == NULL)
    count--;
  return count;
}

/* After @n_played turns, of which at least the first is reviewed. */
static double get_chance (const ZaryWinGraph *graph, guint n_played)
{
  guint index = MAX (n_played, 1) - 1;
  const ZaryTurnReview *turn = zary_review_get_turn (graph->review, graph->game, index);
  double chance = n_played > 0 ? zary_turn_review_get_win (turn) : turn->win_before;

  return zary_game_get_turn (get_game (graph), index)->board.on_roll == ZARY_PLAYER_WHITE
             ? chance
             : 1 - chance;
}

static void trace_line (cairo_t *cr, const ZaryPlot *plot, const ZaryWinGraph *graph, guint count)
{
  for (guint i = 0; i <= count; i++)
    cairo_line_to (cr, zary_plot_x (plot, i), zary_plot_y (plot, get_chance (graph, i)));
}

static void paint_line (const ZaryCanvas *canvas, const ZaryPlot *plot, const ZaryWinGraph *graph,
                        guint count)
{
  cairo_t *cr = canvas->cr;

  cairo_move_to (cr, zary_plot_x (plot, 0), zary_plot_y (plot, 0.5));
  trace_line (cr, plot, graph, count);
  cairo_line_to (cr, zary_plot_x (plot, count), zary_plot_y (plot, 0.5));
  zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->accent, 0.18));
  cairo_fill (cr);

  trace_line (cr, plot, graph, count);
  zary_canvas_set_color (canvas, canvas->theme->accent);
  cairo_set_line_width (cr, graph->is_small ? 1.5 : 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static ZaryColor get_mistake_color (const ZaryCanvas *canvas, ZaryPlayer player)
{
  return player == ZARY_PLAYER_WHITE ? canvas->theme->warning : canvas->theme->text;
}

static void paint_mistakes (const ZaryCanvas *canvas, const ZaryPlot *plot,
                            const ZaryWinGraph *graph, guint count)
{
  for (guint i = 0; i < count; i++) {
    ZaryPlayer player = zary_game_get_turn (get_game (graph), i)->board.on_roll;

    if (!zary_turn_review_is_mistake (zary_review_get_turn (graph->review, graph->game, i)))
      continue;
    zary_canvas_set_color (canvas, get_mistake_color (canvas, player));
    zary_shape_paint_mark (canvas->cr, player, zary_plot_x (plot, i + 1),
                           zary_plot_y (plot, get_chance (graph, i + 1)),
                           graph->is_small ? 3 : 4.5);
  }
}

static void paint_title (const ZaryCanvas *canvas, ZaryRect *area, const ZaryMatch *match)
{
  g_autofree char *title = zary_win_graph_describe (match);
  ZaryTextStyle style = { .size = ZARY_TEXT_SMALL,
                          .color = &canvas->theme->dim_text,
                          .xalign = 1,
                          .max_width = area->width };

  zary_text_paint (canvas, &style, area->x + area->width, area->y, title);
  zary_rect_cut_top (area, TITLE_HEIGHT);
  zary_rect_cut_left (area, 2);
}

static void paint_legend (const ZaryCanvas *canvas, ZaryRect *area, const ZaryMatch *match)
{
  g_autofree char *line = zary_win_graph_describe (match);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  ZaryLegendItem items[1 + ZARY_N_PLAYERS] = { { ZARY_SAMPLE_LINE, canvas->theme->accent, line } };

  for (ZaryPlayer player = 0; player < ZARY_N_PLAYERS; player++) {
    /* Translators: in a legend; %s is a player's name. */
    g_ptr_array_add (labels,
                     g_strdup_printf (_ ("a mistake by %s"), zary_match_get_name (match, player)));
    items[1 + player] = (ZaryLegendItem){ ZARY_SAMPLE_MARK, get_mistake_color (canvas, player),
                                          labels->pdata[player], player };
  }
  zary_legend_paint_below (canvas, area, items, G_N_ELEMENTS (items));
}

ZaryPlot zary_win_graph_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryWinGraph *graph)
{
  guint n_turns = zary_game_get_n_turns (get_game (graph));
  gboolean is_finished =
      zary_match_get_game (zary_review_get_match (graph->review), graph->game)->points > 0;
  guint count = count_points (graph);

  if (graph->is_small)
    paint_title (canvas, &area, zary_review_get_match (graph->review));
  else
    paint_legend (canvas, &area, zary_review_get_match (graph->review));

  ZaryPlot plot = zary_plot_layout (
      canvas, area,
      (ZaryAxis){ .max = MAX (n_turns, is_finished ? 1 : MIN_SPAN),
                  .min_step = 1,
                  .title = graph->is_small ? NULL : C_ ("of a game", "Turn") },
      (ZaryAxis){
          .max = 1, .min_step = graph->is_small ? 0.5 : 0, .label = zary_axis_label_percent });

  cairo_save (canvas->cr);
  zary_plot_paint_axes (canvas, &plot);
  if (graph->turn < n_turns) {
    double left = zary_plot_x (&plot, graph->turn);
    cairo_rectangle (canvas->cr, left, plot.area.y,
                     MAX (zary_plot_x (&plot, graph->turn + 1) - left, 2), plot.area.height);
    zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->marker, 0.35));
    cairo_fill (canvas->cr);
  }
  if (count > 0) {
    paint_line (canvas, &plot, graph, count);
    paint_mistakes (canvas, &plot, graph, count);
  }
  cairo_restore (canvas->cr);
  return plot;
}

char *zary_win_graph_describe (const ZaryMatch *match)
{
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s’s chance of winning, estimated"),
                          zary_match_get_name (match, ZARY_PLAYER_WHITE));
}
