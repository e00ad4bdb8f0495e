#include "widgets/paint/nardy/judge-views.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/error.h"
#include "core/nardy/comparison.h"
#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/judged.h"
#include "widgets/paint/nardy/spread.h"

#define LISTED_PLAYS 8

static const ZaryJudgement *get_judgement (const ZaryPicture *picture)
{
  return zary_nardy_answer_get_judgement (zary_nardy_answer_of (picture));
}

static gboolean refuse_unjudged (const ZaryPicture *picture, GError **error)
{
  const ZaryNardyQuestion *question =
      zary_nardy_answer_get_question (zary_nardy_answer_of (picture));

  if (!zary_study_check (&question->position, question->rules, error))
    return FALSE;
  if (zary_position_is_over (&question->position))
    return zary_refuse (error, "%s", zary_judge_describe_finish (&question->position));
  return zary_refuse (
      error, _ ("This picture needs the judge: open the Judge tab, or use the “judge” command."));
}

static void fill_caption (ZaryCaption *caption, const char *title, ZaryNardyFigure figure,
                          const ZarySpread *spread)
{
  g_auto (ZaryNardyStatement) said =
      zary_nardy_figure_describe (figure, spread->answer, spread->scene.look.on_roll);

  *caption = (ZaryCaption){ g_strdup (title), zary_spread_ask (spread, figure),
                            g_strdup (said.value), zary_spread_describe_rules (spread->answer) };
}

static void add_titles (ZaryCsv *csv, const char *const *titles)
{
  for (; *titles != NULL; titles++)
    zary_csv_add_text (csv, *titles);
}

static char *describe_win (const ZaryEstimate *estimate)
{
  return zary_estimate_describe_briefly (estimate, zary_chances_get_win (estimate->chances, 1));
}

static char *describe_mars_lost (const ZaryEstimate *estimate)
{
  return zary_estimate_describe_briefly (estimate, zary_chances_get_lose (estimate->chances, 2));
}

/* A table for reading keeps to the chance of winning and, @with_mars, that of losing a mars. */
static void end_header (ZaryCsv *csv, gboolean with_mars)
{
  add_titles (csv, (const char *[]){ C_ ("column", "Play"), _ ("Wins"), NULL });
  if (!zary_csv_is_for_reading (csv))
    add_titles (csv, (const char *[]){ _ ("Wins with a mars"), _ ("Loses with a mars"),
                                       _ ("Equity"), C_ ("column", "Method"), NULL });
  else if (with_mars)
    zary_csv_add_text (csv, C_ ("column", "Mars lost"));
  zary_csv_end_row (csv);
}

static void add_all_figures (ZaryCsv *csv, const ZaryEstimate *estimate)
{
  g_autofree char *method = zary_judge_describe_method (estimate);

  zary_judged_add_figure (csv, estimate, zary_chances_get_win (estimate->chances, 1));
  zary_judged_add_figure (csv, estimate, zary_chances_get_win (estimate->chances, 2));
  zary_judged_add_figure (csv, estimate, zary_chances_get_lose (estimate->chances, 2));
  zary_judged_add_figure (csv, estimate, estimate->equity);
  zary_csv_add_text (csv, method);
}

static void end_row (ZaryCsv *csv, const ZaryRankedPlay *play, gboolean with_mars)
{
  g_autofree char *notation = zary_ranked_play_describe (play);

  zary_csv_add_notation (csv, notation);
  if (!zary_csv_is_for_reading (csv)) {
    add_all_figures (csv, &play->estimate);
  } else {
    zary_csv_take_figure (csv, describe_win (&play->estimate));
    if (with_mars)
      zary_csv_take_figure (csv, describe_mars_lost (&play->estimate));
  }
  zary_csv_end_row (csv);
}

/* Who is winning */

static gboolean check_judge (const ZaryPicture *picture, GError **error)
{
  const ZaryJudgement *judgement = get_judgement (picture);

  if (judgement == NULL || judgement->is_over)
    return refuse_unjudged (picture, error);
  return judgement->has_rolls ||
         zary_refuse (error, _ ("This picture is about all the rolls: open the Judge tab, or use "
                                "the “judge” command without --roll."));
}

static void describe_judge (const ZaryPicture *picture, ZaryCaption *caption)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, TRUE);

  fill_caption (caption, _ ("Who is winning?"), ZARY_NARDY_FIGURE_OUTLOOK, &spread);
}

static void paint_judge (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, TRUE);
  const ZaryJudgement *judgement = get_judgement (picture);

  /* The headline is about the board before the roll. */
  spread.scene =
      (ZaryBoardScene){ spread.scene.position, spread.scene.look, .has_bar = spread.scene.has_bar,
                        .has_outlook = TRUE, .outlook = judgement->outlook };
  spread.cells = zary_cells_of_luck (judgement);
  zary_spread_take_note (&spread, zary_judge_describe_mars (&judgement->outlook));
  zary_spread_take_note (&spread, zary_judged_describe_method (judgement, &judgement->outlook));
  zary_spread_paint (canvas, area, &spread);
}

static void tabulate_judge (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryRankedPlay *rolls = get_judgement (picture)->rolls;

  add_titles (csv, (const char *[]){ C_ ("dice", "Roll"), _ ("Cells of 36"),
                                     _ ("Against the average roll"), NULL });
  end_header (csv, FALSE);
  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    g_autofree char *roll = zary_nardy_describe_roll (zary_roll_at (i));

    zary_csv_add_notation (csv, roll);
    zary_csv_add_int (csv, zary_roll_get_cells (zary_roll_at (i)));
    zary_judged_add_figure (csv, &rolls[i].estimate, zary_rolls_get_luck (rolls, zary_roll_at (i)));
    end_row (csv, &rolls[i], FALSE);
  }
}

const ZaryView zary_nardy_judge_view = {
  .name = "judge",
  .label = N_ ("Who is winning?"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .check = check_judge,
  .describe = describe_judge,
  .paint = paint_judge,
  .tabulate = tabulate_judge,
  .paint_bare = zary_spread_paint_board,
  .is_given = TRUE,
  .given_columns = 2,
};

/* The ranked plays */

static gboolean check_ranking (const ZaryPicture *picture, GError **error)
{
  if (get_judgement (picture) == NULL || get_judgement (picture)->is_over)
    return refuse_unjudged (picture, error);
  return zary_nardy_answer_get_ranked (zary_nardy_answer_of (picture), -1) != NULL ||
         zary_refuse (error,
                      _ ("This picture needs a roll: choose one, or add --roll to the command."));
}

static void describe_ranking (const ZaryPicture *picture, ZaryCaption *caption)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, TRUE);

  fill_caption (caption, _ ("Which play is best?"), ZARY_NARDY_FIGURE_BEST_PLAY, &spread);

  const GArray *plays = zary_nardy_answer_get_judgement (spread.answer)->plays;

  if (plays->len < 2)
    return;

  const ZaryRankedPlay *next = &g_array_index (plays, ZaryRankedPlay, 1);
  g_autofree char *notation = zary_ranked_play_describe (next);
  g_autofree char *loss = zary_judge_describe_loss (next->loss);

  /* Translators: a play, and a share of a point such as "0.034". */
  caption->working = g_strdup_printf (
      _ ("By the judge’s estimate, the next best is %s, which loses %s of a point."), notation,
      loss);
}

/* Whether the chance of losing a mars counts, and tells the first plays apart more than that of
 * winning. */
static gboolean turns_on_mars (const ZaryJudgement *judgement)
{
  const ZaryRankedPlay *plays = &g_array_index (judgement->plays, ZaryRankedPlay, 0);
  double wins = 0;
  double marses = 0;

  for (guint rank = 1; rank < MIN (judgement->plays->len, LISTED_PLAYS); rank++) {
    const ZaryChances best = plays[0].estimate.chances;
    const ZaryChances other = plays[rank].estimate.chances;

    wins += fabs (zary_chances_get_win (other, 1) - zary_chances_get_win (best, 1));
    marses += fabs (zary_chances_get_lose (other, 2) - zary_chances_get_lose (best, 2));
  }
  return judgement->question.scoring == ZARY_SCORING_POINTS && marses > wins;
}

static void take_play (ZarySlideTable *table, guint rank, const ZaryRankedPlay *play,
                       gboolean with_mars)
{
  g_autofree char *notation = zary_ranked_play_describe (play);

  zary_slide_table_take (table, g_strdup_printf ("%u.\u2002%s", rank + 1, notation));
  zary_slide_table_take (table, g_strdup (zary_judge_describe_grade (zary_grade_of (play->loss))));
  zary_slide_table_take (table, rank > 0 ? zary_judge_describe_loss (play->loss) : g_strdup (""));
  zary_slide_table_take (table, describe_win (&play->estimate));
  if (with_mars)
    zary_slide_table_take (table, describe_mars_lost (&play->estimate));
}

static void paint_ranking (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, TRUE);

  if (picture->concealed) {
    zary_board_paint (canvas, area, &spread.scene);
    return;
  }

  const ZaryJudgement *judgement = zary_nardy_answer_get_judgement (spread.answer);
  const ZaryRankedPlay *best = zary_nardy_answer_get_ranked (spread.answer, -1);
  const ZaryRankedPlay *shown = zary_nardy_answer_get_ranked (
      spread.answer, zary_nardy_look_get_play (&spread.look, spread.answer));
  const char *const titles[] = { C_ ("column", "Play"), "", C_ ("column", "Loss"), _ ("Wins"),
                                 C_ ("column", "Mars lost") };
  const gboolean with_mars = turns_on_mars (judgement);
  const guint n_columns = G_N_ELEMENTS (titles) - !with_mars;
  g_auto (ZarySlideTable) table = zary_slide_table_new (n_columns);
  gboolean has_quick_looks = FALSE;

  for (guint i = 0; i < n_columns; i++)
    zary_slide_table_take (&table, g_strdup (titles[i]));
  for (guint rank = 0; rank < judgement->plays->len; rank++) {
    if (best + rank == shown)
      table.marked = table.texts->len / n_columns;
    if (rank >= LISTED_PLAYS && best + rank != shown)
      continue;
    take_play (&table, rank, best + rank, with_mars);
    has_quick_looks |= best[rank].estimate.depth < best->estimate.depth ||
                       best[rank].estimate.method != best->estimate.method;
  }
  spread.table = &table;
  zary_spread_take_note (&spread, zary_nardy_describe_play_count (
                                      (int) zary_nardy_answer_get_plays (spread.answer)->len));
  zary_spread_take_note (&spread, zary_judged_describe_method (judgement, &best->estimate));
  if (has_quick_looks)
    zary_spread_take_note (&spread, g_strdup (_ ("Plays far behind the best get a quicker look.")));
  zary_spread_paint (canvas, area, &spread);
}

static void tabulate_ranking (const ZaryPicture *picture, ZaryCsv *csv)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, TRUE);
  const GArray *plays = zary_nardy_answer_get_judgement (spread.answer)->plays;
  const gboolean with_mars = turns_on_mars (zary_nardy_answer_get_judgement (spread.answer));

  add_titles (csv, (const char *[]){ C_ ("column", "Rank"), C_ ("column", "Verdict"),
                                     C_ ("column", "Loss"), NULL });
  end_header (csv, with_mars);
  for (guint rank = 0; rank < plays->len; rank++) {
    const ZaryRankedPlay *play = &g_array_index (plays, ZaryRankedPlay, rank);

    zary_csv_add_int (csv, rank + 1);
    zary_csv_add_text (csv, zary_judge_describe_grade (zary_grade_of (play->loss)));
    zary_judged_add_figure (csv, &play->estimate, play->loss);
    end_row (csv, play, with_mars);
  }
}

const ZaryView zary_nardy_ranking_view = {
  .name = "ranking",
  .label = N_ ("Ranked plays"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .check = check_ranking,
  .describe = describe_ranking,
  .paint = paint_ranking,
  .tabulate = tabulate_ranking,
  .paint_bare = zary_spread_paint_board,
  .is_given = TRUE,
};
