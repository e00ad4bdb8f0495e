/* The two views that show a board: with the grid of its goal, and with return shots. */
#include "widgets/paint/nardy/views.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/nardy/spread.h"

static ZaryNardyAnswer *get_answer (const ZaryPicture *picture)
{
  return ZARY_NARDY_ANSWER (picture->answer);
}

/* The picture's answer, with the plays of the roll that its settings select. */
static ZaryNardyAnswer *answer_selection (const ZaryPicture *picture)
{
  ZaryNardyQuestion question = *zary_nardy_answer_get_question (get_answer (picture));
  const char *roll = zary_fields_get (picture->settings, ZARY_NARDY_SETTING_ROLL, "");

  if (!zary_roll_parse (&question.roll, roll, NULL))
    return g_object_ref (get_answer (picture));
  return zary_nardy_answer_new (&question, get_answer (picture), NULL, NULL);
}

static ZaryBoardScene build_scene (ZaryNardyAnswer *answer, const ZaryFields *settings)
{
  ZaryBoardScene scene = zary_board_scene_of_question (zary_nardy_answer_get_question (answer),
                                                       zary_board_look_load (settings));
  gint64 play = zary_fields_get_int (settings, ZARY_NARDY_SETTING_PLAY, 0, G_MAXINT,
                                     zary_nardy_answer_suggest_play (answer) + 1);

  zary_board_scene_add_play (&scene, answer, (int) play - 1);

  gint64 steps = zary_fields_get_int (settings, ZARY_NARDY_SETTING_STEP, 0, ZARY_MAX_STEPS,
                                      scene.shows_shots ? ZARY_MAX_STEPS : 0);

  scene.steps_made = scene.route_is_forbidden ? 0 : MIN ((int) steps, scene.route.n_steps);
  return scene;
}

/* Frees @line, which may be NULL. */
static void take_line (GString *text, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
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

  zary_csv_add_text (csv, roll);
  zary_csv_add_int (csv, zary_roll_get_cells (verdict->roll));
  zary_csv_add_int (csv, verdict->n_plays);
}

static void describe_board (const ZaryPicture *picture, ZaryCaption *caption)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (get_answer (picture));
  const ZaryGrid *grid = zary_nardy_answer_get_grid (get_answer (picture));
  g_autofree char *goal = zary_nardy_describe_goal (&question->goal);
  g_autofree char *count = zary_nardy_describe_count (grid->count);
  g_autofree char *percent = zary_format_percent_of (grid->count, ZARY_N_CELLS);
  g_autofree char *open = zary_nardy_describe_open (grid, &question->goal);

  caption->title = g_strdup (zary_nardy_describe_variant (question->position.variant));
  caption->question = g_strdup_printf (_ ("Which rolls meet the goal “%s”?"), goal);
  caption->answer = open == NULL ? g_strdup_printf ("%s (%s)", count, percent)
                                 : g_strdup_printf ("%s (%s). %s", count, percent, open);
}

static char *write_board_notes (ZaryNardyAnswer *answer, const ZaryBoardScene *scene)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);
  GString *notes = g_string_new (NULL);

  take_line (notes, zary_nardy_describe_block_warning (&question->position));
  if (question->goal.kind == ZARY_GOAL_BLOCK)
    take_line (notes, zary_nardy_describe_block_note (&question->position));
  take_line (notes, zary_nardy_describe_goal_remark (&question->position, &question->goal));
  if (zary_roll_is_set (question->roll)) {
    take_line (notes, zary_board_describe_verdict (answer, question->roll));
    take_line (notes, zary_board_describe_play (scene, answer));
  }
  if (question->tries > 0) {
    take_line (notes, zary_nardy_describe_at_least_once (
                          question->tries, zary_nardy_answer_get_at_least_once (answer)));
    take_line (notes, zary_nardy_describe_every_time (question->tries,
                                                      zary_nardy_answer_get_every_time (answer)));
    take_line (notes, g_strdup (zary_nardy_describe_tries_note ()));
  } else {
    take_line (notes, zary_nardy_describe_progress (zary_nardy_answer_get_progress (answer)));
  }
  return g_string_free (notes, FALSE);
}

static void paint_board (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_autoptr (ZaryNardyAnswer) answer = answer_selection (picture);
  ZaryBoardScene scene = build_scene (answer, picture->settings);
  g_autofree char *notes = write_board_notes (answer, &scene);
  ZarySpread spread = { scene, zary_cells_of_grid (zary_nardy_answer_get_grid (answer)), notes };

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
  .describe = describe_board,
  .paint = paint_board,
  .tabulate = tabulate_board,
};

static gboolean check_shots (const ZaryPicture *picture, GError **error)
{
  return zary_nardy_answer_get_risk (get_answer (picture)) != NULL ||
         zary_refuse (error, _ ("This picture needs return shots, which only short nardy has: open "
                                "the Shots tab, or add --shots to the command."));
}

static void describe_shots (const ZaryPicture *picture, ZaryCaption *caption)
{
  caption->title = g_strdup (_ ("Return shots"));
  caption->question = g_strdup (_ ("After each roll, how many of the 36 replies can hit?"));
  caption->answer = zary_nardy_describe_risk (zary_nardy_answer_get_risk (get_answer (picture)));
}

static void paint_shots (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_autoptr (ZaryNardyAnswer) answer = answer_selection (picture);
  ZaryBoardScene scene = build_scene (answer, picture->settings);
  g_autoptr (GString) notes = g_string_new (NULL);

  take_line (notes, zary_board_describe_play (&scene, answer));
  take_line (notes, zary_board_describe_exposure (&scene));
  take_line (notes, g_strdup (zary_nardy_describe_shots_note ()));

  ZarySpread spread = { scene, zary_cells_of_risk (zary_nardy_answer_get_risk (answer)),
                        notes->str };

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
  .check = check_shots,
  .describe = describe_shots,
  .paint = paint_shots,
  .tabulate = tabulate_shots,
};
