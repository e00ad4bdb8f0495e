#include "widgets/paint/nardy/board-views.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/str.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/nardy/spread.h"
#include "widgets/paint/nardy/tabulate.h"
#include "widgets/paint/text.h"

#define GRID_ASPECT 1.8
#define MOST_PLAYS_NAMED 12

static char *describe_count (ZaryNardyAnswer *answer)
{
  const ZaryGrid *grid = zary_nardy_answer_get_grid (answer);
  g_autofree char *count = zary_nardy_describe_count (grid->count);
  g_autofree char *percent = zary_format_percent_of (grid->count, ZARY_N_CELLS);
  /* That every roll could do it, if nothing were in the way, goes without saying. */
  g_autofree char *open = grid->open < ZARY_N_CELLS ? zary_nardy_describe_open (grid) : NULL;

  return open == NULL ? g_strdup_printf ("%s (%s)", count, percent)
                      : g_strdup_printf ("%s (%s). %s", count, percent, open);
}

static void take_item (GString *list, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
  g_free (item);
}

/* What lies behind @figure: its rolls, its plays, its sum or its fraction. May be empty. */
static char *describe_working (ZaryNardyFigure figure, ZaryNardyAnswer *answer,
                               const ZaryNardyStatement *said)
{
  const GArray *plays = zary_nardy_answer_get_plays (answer);
  ZaryRolls successes = zary_grid_get_successes (zary_nardy_answer_get_grid (answer));
  GString *list = g_string_new (NULL);

  if (figure == ZARY_NARDY_FIGURE_COUNT) {
    take_item (list, zary_nardy_describe_rolls (successes));
  } else if (figure == ZARY_NARDY_FIGURE_PLAYS) {
    for (guint i = 0; i < plays->len && plays->len <= MOST_PLAYS_NAMED; i++)
      take_item (list,
                 zary_nardy_describe_route (&g_array_index (plays, ZaryGoalPlay, i).route, NULL));
  } else if (figure == ZARY_NARDY_FIGURE_PIPS) {
    take_item (list, zary_nardy_describe_pip_sum (
                         &zary_nardy_answer_get_question (answer)->position, ZARY_SIDE_ME));
  } else if (said->detail != NULL) {
    g_string_append (list, said->detail);
  }
  return g_string_free (list, FALSE);
}

static void describe_board (const ZaryPicture *picture, ZaryCaption *caption)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, FALSE);
  ZaryNardyFigure figure = zary_spread_get_board_figure (&spread);
  g_auto (ZaryNardyStatement) said =
      zary_nardy_figure_describe (figure, spread.answer, spread.scene.look.on_roll);

  caption->title = g_strdup (zary_nardy_describe_variant (spread.scene.position.variant));
  caption->question = zary_spread_ask (&spread, figure);
  caption->given = zary_spread_describe_rules (spread.answer);
  caption->working = describe_working (figure, spread.answer, &said);
  caption->answer =
      figure == ZARY_NARDY_FIGURE_COUNT ? describe_count (spread.answer) : g_strdup (said.value);
}

/* The rolls play no part in a count of pips. */
static void paint_pips (const ZaryCanvas *canvas, ZaryRect area, const ZarySpread *spread)
{
  const ZaryTextStyle style = { .size = 16, .xalign = 0.5, .yalign = 1, .max_width = area.width };
  const ZaryBoardScene scene = spread->scene;

  for (int side = ZARY_SIDE_OPP; side >= ZARY_SIDE_ME && !spread->concealed; side--) {
    g_autofree char *sum = zary_nardy_describe_pip_sum (&scene.position, side);
    g_autofree char *line =
        g_strjoin (": ", zary_board_describe_side (scene.look, side), sum, NULL);

    zary_rect_cut_bottom (
        &area, zary_text_paint (canvas, &style, area.x + area.width / 2, area.y + area.height, line)
                   .height);
  }
  zary_board_paint (canvas, area, &scene);
}

/* The plays that were counted, in the grid's place. */
static void paint_plays (const ZaryCanvas *canvas, ZaryRect area, ZarySpread *spread)
{
  const GArray *plays = zary_nardy_answer_get_plays (spread->answer);
  g_auto (ZarySlideTable) table = zary_slide_table_new (1);

  if (spread->concealed) {
    zary_board_paint (canvas, area, &spread->scene);
    return;
  }
  zary_slide_table_take (&table, g_strdup (_ ("Legal plays")));
  for (guint i = 0; i < plays->len; i++) {
    g_autofree char *play =
        zary_nardy_describe_route (&g_array_index (plays, ZaryGoalPlay, i).route, NULL);

    zary_slide_table_take (&table, g_strdup_printf ("%u.\u2002%s", i + 1, play));
  }
  if (plays->len == 0)
    zary_slide_table_take (&table, zary_nardy_describe_play_count (0));
  table.marked = zary_nardy_look_get_play (&spread->look, spread->answer) + 1;
  spread->table = &table;
  if (zary_reason_is_rule (zary_nardy_answer_get_verdict (spread->answer)->reason))
    zary_spread_take_note (spread, zary_board_describe_verdict (spread->answer, &spread->scene));
  zary_spread_paint (canvas, area, spread);
  spread->table = NULL;
}

static ZaryCells get_cells (const ZarySpread *spread)
{
  const ZaryGrid *grid = zary_nardy_answer_get_grid (spread->answer);

  return zary_spread_get_board_figure (spread) == ZARY_NARDY_FIGURE_PROGRESS
             ? zary_cells_of_pips (grid)
             : zary_cells_of_grid (grid);
}

static void note_goal (ZarySpread *spread, ZaryNardyFigure figure)
{
  ZaryNardyAnswer *answer = spread->answer;
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);

  if (figure != ZARY_NARDY_FIGURE_COUNT)
    zary_spread_take_note (spread, zary_nardy_figure_describe_count (answer));
  zary_spread_take_note (spread, zary_nardy_figure_describe_warning (figure, question));
  if (zary_roll_is_set (question->roll)) {
    zary_spread_take_note (spread, zary_board_describe_verdict (answer, &spread->scene));
    zary_spread_take_note (spread, zary_board_describe_play (&spread->scene, answer));
  }
  if (question->tries > 0) {
    zary_spread_take_note (
        spread, zary_nardy_describe_at_least_once (question->tries,
                                                   zary_nardy_answer_get_at_least_once (answer)));
    zary_spread_take_note (spread, zary_nardy_describe_every_time (
                                       question->tries, zary_nardy_answer_get_every_time (answer)));
    zary_spread_take_note (spread, g_strdup (zary_nardy_describe_tries_note ()));
  }
}

static void paint_grid (const ZaryCanvas *canvas, ZaryRect area, ZarySpread *spread)
{
  const ZaryNardyFigure figure = zary_spread_get_board_figure (spread);

  spread->cells = get_cells (spread);
  if (figure == ZARY_NARDY_FIGURE_PROGRESS)
    zary_spread_take_note (
        spread, zary_nardy_describe_progress (zary_nardy_answer_get_progress (spread->answer)));
  else
    note_goal (spread, figure);
  zary_spread_paint (canvas, area, spread);
}

static void paint_board (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, FALSE);
  const ZaryNardyFigure figure = zary_spread_get_board_figure (&spread);

  if (figure == ZARY_NARDY_FIGURE_PIPS || figure == ZARY_NARDY_FIGURE_BOTH_PIPS)
    paint_pips (canvas, area, &spread);
  else if (figure == ZARY_NARDY_FIGURE_PLAYS &&
           zary_nardy_answer_get_plays (spread.answer)->len <= MOST_PLAYS_NAMED)
    paint_plays (canvas, area, &spread);
  else
    paint_grid (canvas, area, &spread);
}

const ZaryView zary_nardy_board_view = {
  .name = "board",
  .label = N_ ("Board and rolls"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .describe = describe_board,
  .paint = paint_board,
  .tabulate = zary_nardy_tabulate_board,
  .paint_bare = zary_spread_paint_board,
  .is_given = TRUE,
  .given_columns = 2,
};

static gboolean check_rolls (const ZaryPicture *picture, GError **error)
{
  const ZaryGoal *goal = &zary_nardy_answer_get_question (zary_nardy_answer_of (picture))->goal;

  return zary_goal_kind_get_info (goal->kind)->group == ZARY_GOAL_GROUP_DICE ||
         zary_refuse (error, _ ("This picture needs a goal that looks only at the dice."));
}

static void describe_rolls (const ZaryPicture *picture, ZaryCaption *caption)
{
  describe_board (picture, caption);
  zary_str_set (&caption->title, _ ("The 36 rolls"));
}

static void paint_rolls (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, FALSE);
  const ZaryCells cells = picture->concealed ? (ZaryCells){ 0 } : get_cells (&spread);
  double width = MIN (area.width, GRID_ASPECT * area.height);

  area = (ZaryRect){ area.x + (area.width - width) / 2, area.y, width, MIN (area.height, width) };
  zary_cells_paint_legend (
      canvas, zary_rect_cut_bottom (&area, zary_cells_measure_legend (canvas, width, &cells)),
      &cells);
  zary_rect_cut_bottom (&area, 6);
  zary_cells_paint (canvas, area, &cells, ZARY_NO_ROLL);
}

const ZaryView zary_nardy_rolls_view = {
  .name = "rolls",
  .label = N_ ("The 36 rolls"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .check = check_rolls,
  .describe = describe_rolls,
  .paint = paint_rolls,
  .tabulate = zary_nardy_tabulate_board,
  .is_given = TRUE,
  .given_columns = 2,
};

static gboolean check_shots (const ZaryPicture *picture, GError **error)
{
  return zary_nardy_answer_get_risk (zary_nardy_answer_of (picture)) != NULL ||
         zary_refuse (error, _ ("This picture needs return shots, which only short nardy has: open "
                                "the Shots tab, or add --shots to the command."));
}

static void ask_risk (const ZarySpread *spread, ZaryCaption *caption)
{
  g_auto (ZaryNardyStatement) said = zary_nardy_figure_describe (
      ZARY_NARDY_FIGURE_RISK, spread->answer, spread->scene.look.on_roll);

  caption->question = zary_spread_ask (spread, ZARY_NARDY_FIGURE_RISK);
  caption->answer = g_steal_pointer (&said.value);
  caption->working = g_steal_pointer (&said.detail);
}

/* Of the whole play on the board. */
static char *describe_shots_left (const ZaryBoardScene *scene)
{
  ZaryPosition after = zary_route_apply (&scene->route, &scene->position, scene->route.n_steps);
  g_autofree char *play = zary_nardy_describe_route (&scene->route, NULL);
  int shots = zary_exposure_of (&after).total;

  /* Translators: %s is a play, such as "13/8 6/5". */
  return g_strdup_printf (ngettext ("%s leaves %d shot of 36.", "%s leaves %d shots of 36.", shots),
                          play, shots);
}

/* A play on the board is what the eye sees first, so the headline is its own count, unless a lesson
 * is about the risk. A question slide asks the same, though it draws no play. */
static void describe_shots (const ZaryPicture *picture, ZaryCaption *caption)
{
  ZaryPicture revealed = *picture;

  revealed.concealed = FALSE;
  g_auto (ZarySpread) spread = zary_spread_of_picture (&revealed, FALSE);
  const ZaryBoardScene *scene = &spread.scene;

  caption->title = g_strdup (_ ("Return shots"));
  if (scene->route.n_steps == 0 || spread.look.focus == ZARY_NARDY_FIGURE_RISK) {
    ask_risk (&spread, caption);
    return;
  }

  g_autofree char *play = zary_nardy_describe_route (&scene->route, NULL);

  /* Translators: %s is a play, such as "13/8 6/5". */
  caption->question = g_strdup_printf (_ ("After %s, how many of the 36 replies can hit?"), play);
  caption->answer = describe_shots_left (scene);
}

static void paint_shots (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, FALSE);
  const ZaryRisk *risk = zary_nardy_answer_get_risk (spread.answer);
  int n_steps = spread.scene.route.n_steps;

  spread.cells = zary_cells_of_risk (risk);
  if (n_steps == 0 || spread.scene.steps_made < n_steps)
    zary_spread_take_note (&spread, zary_board_describe_exposure (&spread.scene));
  /* The one that the headline leaves out. */
  if (n_steps > 0)
    zary_spread_take_note (&spread, spread.look.focus == ZARY_NARDY_FIGURE_RISK
                                        ? describe_shots_left (&spread.scene)
                                        : zary_nardy_describe_risk (risk));
  zary_spread_take_note (&spread, g_strdup (zary_nardy_describe_shots_note ()));
  zary_spread_paint (canvas, area, &spread);
}

const ZaryView zary_nardy_shots_view = {
  .name = "shots",
  .label = N_ ("Return shots"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .check = check_shots,
  .describe = describe_shots,
  .paint = paint_shots,
  .tabulate = zary_nardy_tabulate_shots,
  .paint_bare = zary_spread_paint_board,
  .is_given = TRUE,
  .given_columns = 2,
};
