#include "widgets/paint/nardy/board-views.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/str.h"
#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/nardy/spread.h"
#include "widgets/paint/text.h"

#define GRID_ASPECT 1.8
#define MOST_PLAYS_NAMED 12

static ZaryNardyAnswer *get_answer (const ZaryPicture *picture)
{
  return ZARY_NARDY_ANSWER (picture->answer);
}

static void add_header (ZaryCsv *csv, const char *const *titles, guint count)
{
  for (guint i = 0; i < count; i++)
    zary_csv_add_text (csv, titles[i]);
  zary_csv_end_row (csv);
}

/* The cells that both tables begin a row with. */
static void add_roll (ZaryCsv *csv, const ZaryVerdict *verdict)
{
  g_autofree char *roll = zary_nardy_describe_roll (verdict->roll);

  zary_csv_add_notation (csv, roll);
  zary_csv_add_int (csv, zary_roll_get_cells (verdict->roll));
  zary_csv_add_int (csv, verdict->n_plays);
}

/* The figure of the page or the lesson, if it is one that this picture bears out. */
static ZaryNardyFigure get_figure (const ZarySpread *spread)
{
  ZaryNardyFigure figure = zary_nardy_look_get_figure (&spread->look, spread->answer);

  return figure == ZARY_NARDY_FIGURE_RISK || figure == ZARY_NARDY_FIGURE_WIN
             ? ZARY_NARDY_FIGURE_COUNT
             : figure;
}

static char *describe_count (ZaryNardyAnswer *answer)
{
  const ZaryGrid *grid = zary_nardy_answer_get_grid (answer);
  g_autofree char *count = zary_nardy_describe_count (grid->count);
  g_autofree char *percent = zary_format_percent_of (grid->count, ZARY_N_CELLS);
  g_autofree char *open = zary_nardy_describe_open (grid);

  return open == NULL ? g_strdup_printf ("%s (%s)", count, percent)
                      : g_strdup_printf ("%s (%s). %s", count, percent, open);
}

static void take_item (GString *list, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
  g_free (item);
}

/* What lies behind @figure: its rolls, its plays or its sum. May be empty. */
static char *describe_working (ZaryNardyFigure figure, ZaryNardyAnswer *answer)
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
  }
  return g_string_free (list, FALSE);
}

/* The page has the goal beside a figure for several rolls; a slide has to name it. */
static char *describe_question (ZaryNardyFigure figure, ZaryNardyAnswer *answer, const char *name)
{
  g_autofree char *goal = zary_nardy_describe_goal (&zary_nardy_answer_get_question (answer)->goal);

  if (figure != ZARY_NARDY_FIGURE_AT_LEAST_ONCE && figure != ZARY_NARDY_FIGURE_EVERY_TIME)
    return g_strdup (name);
  /* Translators: such as "At least once in 3 rolls", then a goal. */
  return g_strdup_printf (_ ("%s: what is the chance of the goal “%s”?"), name, goal);
}

static void describe_board (const ZaryPicture *picture, ZaryCaption *caption)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, FALSE);
  ZaryNardyFigure figure = get_figure (&spread);
  g_auto (ZaryNardyStatement) said =
      zary_nardy_figure_describe (figure, spread.answer, spread.scene.look.on_roll);

  caption->title = g_strdup (zary_nardy_describe_variant (spread.scene.position.variant));
  caption->question = describe_question (figure, spread.answer, said.name);
  caption->given = zary_spread_describe_rules (spread.answer);
  caption->working = describe_working (figure, spread.answer);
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

static void paint_board (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, FALSE);
  ZaryNardyAnswer *answer = spread.answer;
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);
  ZaryNardyFigure figure = get_figure (&spread);

  if (figure == ZARY_NARDY_FIGURE_PIPS || figure == ZARY_NARDY_FIGURE_BOTH_PIPS) {
    paint_pips (canvas, area, &spread);
    return;
  }
  spread.cells = zary_cells_of_grid (zary_nardy_answer_get_grid (answer));
  if (figure != ZARY_NARDY_FIGURE_COUNT)
    zary_spread_take_note (&spread, zary_nardy_figure_describe_count (answer));
  zary_spread_take_note (&spread, zary_nardy_figure_describe_warning (figure, question));
  if (zary_roll_is_set (question->roll)) {
    zary_spread_take_note (&spread, zary_board_describe_verdict (answer, &spread.scene));
    zary_spread_take_note (&spread, zary_board_describe_play (&spread.scene, answer));
  }
  if (question->tries > 0) {
    zary_spread_take_note (
        &spread, zary_nardy_describe_at_least_once (question->tries,
                                                    zary_nardy_answer_get_at_least_once (answer)));
    zary_spread_take_note (
        &spread, zary_nardy_describe_every_time (question->tries,
                                                 zary_nardy_answer_get_every_time (answer)));
    zary_spread_take_note (&spread, g_strdup (zary_nardy_describe_tries_note ()));
  } else {
    zary_spread_take_note (&spread,
                           zary_nardy_describe_progress (zary_nardy_answer_get_progress (answer)));
  }
  zary_spread_paint (canvas, area, &spread);
}

static void tabulate_board (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryGrid *grid = zary_nardy_answer_get_grid (get_answer (picture));
  const char *titles[] = {
    C_ ("dice", "Roll"),      _ ("Cells of 36"),        _ ("Legal plays"),
    _ ("Cells that succeed"), C_ ("column", "Verdict"), C_ ("column", "Why")
  };

  add_header (csv, titles, G_N_ELEMENTS (titles));
  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    const ZaryVerdict *verdict = &grid->verdicts[i];
    g_autofree char *why = zary_nardy_answer_explain (get_answer (picture), verdict->roll);

    add_roll (csv, verdict);
    zary_csv_add_int (csv,
                      verdict->reason == ZARY_REASON_OK ? zary_roll_get_cells (verdict->roll) : 0);
    zary_csv_add_text (csv, zary_nardy_describe_reason (verdict->reason));
    zary_csv_add_text (csv, why);
    zary_csv_end_row (csv);
  }
}

const ZaryView zary_nardy_board_view = {
  .name = "board",
  .label = N_ ("Board and rolls"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .describe = describe_board,
  .paint = paint_board,
  .tabulate = tabulate_board,
  .paint_bare = zary_spread_paint_board,
  .is_given = TRUE,
  .given_columns = 2,
};

static gboolean check_rolls (const ZaryPicture *picture, GError **error)
{
  const ZaryGoal *goal = &zary_nardy_answer_get_question (get_answer (picture))->goal;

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
  ZaryCells cells = { 0 };
  double width = MIN (area.width, GRID_ASPECT * area.height);

  if (!picture->concealed)
    cells = zary_cells_of_grid (zary_nardy_answer_get_grid (get_answer (picture)));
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
  .tabulate = tabulate_board,
  .is_given = TRUE,
  .given_columns = 2,
};

static gboolean check_shots (const ZaryPicture *picture, GError **error)
{
  return zary_nardy_answer_get_risk (get_answer (picture)) != NULL ||
         zary_refuse (error, _ ("This picture needs return shots, which only short nardy has: open "
                                "the Shots tab, or add --shots to the command."));
}

/* The @aside may be NULL. */
static void ask_risk (const ZarySpread *spread, const char *aside, ZaryCaption *caption)
{
  g_auto (ZaryNardyStatement) said = zary_nardy_figure_describe (
      ZARY_NARDY_FIGURE_RISK, spread->answer, spread->scene.look.on_roll);

  caption->question = g_strdup (said.name);
  caption->answer = g_strjoin (". ", said.value, aside, NULL);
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
  if (scene->route.n_steps == 0) {
    ask_risk (&spread, NULL, caption);
    return;
  }

  ZaryPosition after = zary_route_apply (&scene->route, &scene->position, scene->route.n_steps);
  g_autofree char *play = zary_nardy_describe_route (&scene->route, NULL);
  int shots = zary_exposure_of (&after).total;
  /* Translators: %s is a play, such as "13/8 6/5". */
  g_autofree char *count = g_strdup_printf (
      ngettext ("%s leaves %d shot of 36.", "%s leaves %d shots of 36.", shots), play, shots);

  if (spread.look.focus == ZARY_NARDY_FIGURE_RISK) {
    ask_risk (&spread, count, caption);
    return;
  }
  /* Translators: %s is a play, such as "13/8 6/5". */
  caption->question = g_strdup_printf (_ ("After %s, how many of the 36 replies can hit?"), play);
  caption->answer = g_steal_pointer (&count);
}

static void paint_shots (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, FALSE);
  const ZaryRisk *risk = zary_nardy_answer_get_risk (spread.answer);
  int n_steps = spread.scene.route.n_steps;

  spread.cells = zary_cells_of_risk (risk);
  if (n_steps == 0 || spread.scene.steps_made < n_steps)
    zary_spread_take_note (&spread, zary_board_describe_exposure (&spread.scene));
  if (n_steps > 0)
    zary_spread_take_note (&spread, zary_nardy_describe_risk (risk));
  zary_spread_take_note (&spread, g_strdup (zary_nardy_describe_shots_note ()));
  zary_spread_paint (canvas, area, &spread);
}

static void tabulate_shots (const ZaryPicture *picture, ZaryCsv *csv)
{
  ZaryNardyAnswer *answer = get_answer (picture);
  const char *titles[] = { C_ ("dice", "Roll"), _ ("Cells of 36"), _ ("Legal plays"),
                           _ ("Fewest shots") };

  add_header (csv, titles, G_N_ELEMENTS (titles));
  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    add_roll (csv, &zary_nardy_answer_get_grid (answer)->verdicts[i]);
    zary_csv_add_int (csv, zary_nardy_answer_get_risk (answer)->fewest[i]);
    zary_csv_end_row (csv);
  }
}

const ZaryView zary_nardy_shots_view = {
  .name = "shots",
  .label = N_ ("Return shots"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .check = check_shots,
  .describe = describe_shots,
  .paint = paint_shots,
  .tabulate = tabulate_shots,
  .paint_bare = zary_spread_paint_board,
  .is_given = TRUE,
  .given_columns = 2,
};
