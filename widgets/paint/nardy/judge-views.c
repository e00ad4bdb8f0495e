#include "widgets/paint/nardy/judge-views.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/error.h"
#include "core/nardy/comparison.h"
#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/spread.h"
#include "widgets/paint/text.h"

#define LISTED_PLAYS 8
#define GAP 10.0
#define LEAST_BOARD_WIDTH 400.0

static ZaryNardyAnswer *get_answer (const ZaryPicture *picture)
{
  return ZARY_NARDY_ANSWER (picture->answer);
}

static const ZaryJudgement *get_judgement (const ZaryPicture *picture)
{
  return zary_nardy_answer_get_judgement (get_answer (picture));
}

static gboolean refuse_unjudged (const ZaryPicture *picture, GError **error)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (get_answer (picture));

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

static char *describe_method (const ZaryJudgement *judgement, const ZaryEstimate *estimate)
{
  g_autofree char *method = zary_judge_describe_method (estimate);

  return g_strjoin (
      " ", method, zary_judge_describe_limits (),
      judgement->question.scoring == ZARY_SCORING_WINS ? _ ("A mars counts as a plain win.") : NULL,
      NULL);
}

static void add_titles (ZaryCsv *csv, const char *const *titles)
{
  for (; *titles != NULL; titles++)
    zary_csv_add_text (csv, *titles);
}

/* Beside a board there is room for the chance of winning alone. */
static void end_header (ZaryCsv *csv)
{
  add_titles (csv, (const char *[]){ C_ ("column", "Play"), _ ("Wins"), NULL });
  if (!zary_csv_is_for_reading (csv))
    add_titles (csv, (const char *[]){ _ ("Wins with a mars"), _ ("Loses with a mars"),
                                       _ ("Equity"), C_ ("column", "Method"), NULL });
  zary_csv_end_row (csv);
}

/* An estimate gets no more digits than the page gives its equity. */
static void add_estimate (ZaryCsv *csv, const ZaryEstimate *estimate, double value)
{
  double rounded = round (1000 * value) / 1000;
  gboolean would_seem_certain = rounded != value && (rounded == 0 || rounded == 1);

  zary_csv_add_double (csv, estimate->method == ZARY_METHOD_EXACT || would_seem_certain ? value
                                                                                        : rounded);
}

static void end_row (ZaryCsv *csv, const ZaryRankedPlay *play)
{
  const ZaryEstimate *estimate = &play->estimate;
  g_autofree char *notation = zary_ranked_play_describe (play);
  const double win = zary_chances_get_win (estimate->chances, 1);

  zary_csv_add_notation (csv, notation);
  if (zary_csv_is_for_reading (csv)) {
    zary_csv_take_figure (csv, zary_estimate_describe_briefly (estimate, win));
  } else {
    g_autofree char *method = zary_judge_describe_method (estimate);

    add_estimate (csv, estimate, win);
    add_estimate (csv, estimate, zary_chances_get_win (estimate->chances, 2));
    add_estimate (csv, estimate, zary_chances_get_lose (estimate->chances, 2));
    add_estimate (csv, estimate, estimate->equity);
    zary_csv_add_text (csv, method);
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
  zary_spread_take_note (&spread, describe_method (judgement, &judgement->outlook));
  zary_spread_paint (canvas, area, &spread);
}

static void tabulate_judge (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryRankedPlay *rolls = get_judgement (picture)->rolls;

  add_titles (csv, (const char *[]){ C_ ("dice", "Roll"), _ ("Cells of 36"),
                                     _ ("Against the average roll"), NULL });
  end_header (csv);
  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    g_autofree char *roll = zary_nardy_describe_roll (zary_roll_at (i));

    zary_csv_add_notation (csv, roll);
    zary_csv_add_int (csv, zary_roll_get_cells (zary_roll_at (i)));
    add_estimate (csv, &rolls[i].estimate, zary_rolls_get_luck (rolls, zary_roll_at (i)));
    end_row (csv, &rolls[i]);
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
  return zary_nardy_answer_get_ranked (get_answer (picture), -1) != NULL ||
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

/* Whether the chance of losing a mars tells the listed plays apart more than that of winning. */
static gboolean turns_on_mars (const ZaryRankedPlay *best, guint count)
{
  const ZaryChances first = best->estimate.chances;
  double wins = 0;
  double marses = 0;

  for (guint rank = 1; rank < MIN (count, LISTED_PLAYS); rank++) {
    const ZaryChances other = best[rank].estimate.chances;

    wins += fabs (zary_chances_get_win (other, 1) - zary_chances_get_win (first, 1));
    marses += fabs (zary_chances_get_lose (other, 2) - zary_chances_get_lose (first, 2));
  }
  return marses > wins;
}

static void take_play (ZarySlideTable *table, guint rank, const ZaryRankedPlay *play,
                       gboolean with_mars)
{
  g_autofree char *notation = zary_ranked_play_describe (play);

  zary_slide_table_take (table, g_strdup_printf ("%u.\u2002%s", rank + 1, notation));
  zary_slide_table_take (table, g_strdup (zary_judge_describe_grade (zary_grade_of (play->loss))));
  zary_slide_table_take (table, rank > 0 ? zary_judge_describe_loss (play->loss) : g_strdup (""));
  zary_slide_table_take (
      table, zary_estimate_describe_briefly (&play->estimate,
                                             zary_chances_get_win (play->estimate.chances, 1)));
  if (with_mars)
    zary_slide_table_take (
        table, zary_estimate_describe_briefly (&play->estimate,
                                               zary_chances_get_lose (play->estimate.chances, 2)));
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
  const gboolean with_mars = turns_on_mars (best, judgement->plays->len);
  g_auto (ZarySlideTable) table = zary_slide_table_new (G_N_ELEMENTS (titles) - !with_mars);
  gboolean has_quick_looks = FALSE;

  for (guint i = 0; i < table.n_columns; i++)
    zary_slide_table_take (&table, g_strdup (titles[i]));
  for (guint rank = 0; rank < judgement->plays->len; rank++) {
    if (best + rank == shown)
      table.marked = table.texts->len / table.n_columns;
    if (rank >= LISTED_PLAYS && best + rank != shown)
      continue;
    take_play (&table, rank, best + rank, with_mars);
    has_quick_looks |= best[rank].estimate.depth < best->estimate.depth ||
                       best[rank].estimate.method != best->estimate.method;
  }
  spread.table = &table;
  zary_spread_take_note (&spread, zary_nardy_describe_play_count (
                                      (int) zary_nardy_answer_get_plays (spread.answer)->len));
  zary_spread_take_note (&spread, describe_method (judgement, &best->estimate));
  if (has_quick_looks)
    zary_spread_take_note (&spread, g_strdup (_ ("Plays far behind the best get a quicker look.")));
  zary_spread_paint (canvas, area, &spread);
}

static void tabulate_ranking (const ZaryPicture *picture, ZaryCsv *csv)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, TRUE);
  const GArray *plays = zary_nardy_answer_get_judgement (spread.answer)->plays;

  add_titles (csv, (const char *[]){ C_ ("column", "Rank"), C_ ("column", "Verdict"),
                                     C_ ("column", "Loss"), NULL });
  end_header (csv);
  for (guint rank = 0; rank < plays->len; rank++) {
    const ZaryRankedPlay *play = &g_array_index (plays, ZaryRankedPlay, rank);

    zary_csv_add_int (csv, rank + 1);
    zary_csv_add_text (csv, zary_judge_describe_grade (zary_grade_of (play->loss)));
    add_estimate (csv, &play->estimate, play->loss);
    end_row (csv, play);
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

/* One play against the best */

static const ZaryContrast *get_contrast (const ZaryPicture *picture)
{
  return zary_nardy_answer_get_contrast (get_answer (picture));
}

static gboolean check_why (const ZaryPicture *picture, GError **error)
{
  return get_contrast (picture) != NULL ||
         zary_refuse (error, _ ("This picture needs two plays to compare: press “Why?” on the "
                                "Judge tab, or add --play to the “judge” command."));
}

static void describe_why (const ZaryPicture *picture, ZaryCaption *caption)
{
  const ZaryContrast *contrast = get_contrast (picture);
  g_autofree char *chosen = zary_ranked_play_describe (&contrast->chosen.play);
  g_autofree char *best = zary_ranked_play_describe (&contrast->best.play);
  g_autofree char *roll =
      zary_nardy_describe_roll (get_judgement (picture)->question.decision.roll);
  g_auto (ZaryNardyStatement) said =
      zary_nardy_figure_describe (ZARY_NARDY_FIGURE_LOSS, get_answer (picture), ZARY_PLAYER_WHITE);

  caption->title = g_strdup (_ ("A play against the best"));
  /* Translators: a roll, and a play such as "13/8 6/5". */
  caption->question = g_strdup_printf (_ ("With %s, how good is %s?"), roll, chosen);
  /* Translators: a grade such as "mistake", then "loses 0.034 of a point", then the best play. */
  caption->answer =
      g_strdup_printf (_ ("Verdict: %s; %s against %s"), said.value, said.detail, best);
}

/* A board under its play, or under the reply to it. */
static void paint_side (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area,
                        gboolean best)
{
  const ZaryContrast *contrast = get_contrast (picture);
  ZaryNardyLook look = *(const ZaryNardyLook *) picture->look;

  look.tab = ZARY_NARDY_TAB_WHY;
  look.shows_best = best;
  ZaryBoardScene scene = zary_nardy_look_get_scene (
      &look, zary_nardy_answer_get_question (get_answer (picture)), get_answer (picture), FALSE);
  g_autofree char *play =
      zary_ranked_play_describe (best ? &contrast->best.play : &contrast->chosen.play);
  g_autofree char *title =
      scene.look.on_roll != look.board.on_roll
          ? zary_comparison_describe_reply (contrast, best, look.reply)
          : g_strdup_printf (best ? _ ("The best: %s") : _ ("This play: %s"), play);
  /* A board's lettering has a least size, so it is painted large and scaled. */
  double scale = MIN (1, area.width / LEAST_BOARD_WIDTH);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, area.x, area.y);
  cairo_scale (canvas->cr, scale, scale);
  area = (ZaryRect){ 0, 0, area.width / scale, MIN (area.height, 1.15 * area.width) / scale };
  zary_text_paint (canvas,
                   &(ZaryTextStyle){ .size = 18,
                                     .bold = TRUE,
                                     .xalign = 0.5,
                                     .yalign = 1,
                                     .max_width = area.width,
                                     .max_lines = 2 },
                   area.width / 2, 4 * GAP, title);
  zary_rect_cut_top (&area, 4.5 * GAP);
  zary_board_paint (canvas, area, &scene);
  cairo_restore (canvas->cr);
}

static void paint_counts_and_gaps (const ZaryPicture *picture, const ZaryCanvas *canvas,
                                   ZaryRect area)
{
  const ZaryContrast *contrast = get_contrast (picture);
  const ZaryNardyLook *look = picture->look;
  g_autoptr (GArray) rows = zary_comparison_list_rows (contrast);
  g_auto (ZarySlideTable) table = zary_slide_table_new (3);
  ZaryCells cells = zary_cells_of_gaps (contrast);

  zary_slide_table_take (&table, g_strdup (""));
  zary_slide_table_take (&table, g_strdup (C_ ("play", "This")));
  zary_slide_table_take (&table, g_strdup (C_ ("play", "Best")));
  for (guint i = 0; i < rows->len; i++) {
    const ZaryComparisonRow *row = &g_array_index (rows, ZaryComparisonRow, i);

    zary_slide_table_take (&table, g_strdup (row->name));
    zary_slide_table_take (&table, g_strdup (row->chosen));
    zary_slide_table_take (&table, g_strdup (row->best));
  }
  zary_rect_cut_top (
      &area, zary_slide_table_paint (
                 canvas, (ZaryRect){ area.x, area.y, area.width, 0.42 * area.height }, &table) +
                 GAP);
  if (!contrast->has_replies)
    return;

  double legend = zary_cells_measure_legend (canvas, area.width, &cells);

  zary_rect_cut_top (
      &area,
      zary_text_paint (canvas, &(ZaryTextStyle){ .size = ZARY_TEXT_SMALL, .max_width = area.width },
                       area.x, area.y, _ ("After each reply of the opponent"))
              .height +
          2);
  zary_cells_paint (canvas,
                    zary_rect_cut_top (&area, MIN (area.height - legend - 4, 0.7 * area.width)),
                    &cells, look->reply);
  zary_rect_cut_top (&area, 4);
  zary_cells_paint_legend (canvas, area, &cells);
}

static void paint_why (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, TRUE);

  if (picture->concealed) {
    spread.scene.route = get_contrast (picture)->chosen.play.play.route;
    zary_board_paint (canvas, area, &spread.scene);
    return;
  }

  g_autofree char *method =
      describe_method (get_judgement (picture), &get_contrast (picture)->chosen.play.estimate);
  ZaryTextStyle note = { .size = ZARY_TEXT_SMALL,
                         .color = &canvas->theme->dim_text,
                         .yalign = 1,
                         .max_width = area.width,
                         .max_lines = 2 };

  zary_rect_cut_bottom (
      &area, zary_text_paint (canvas, &note, area.x, area.y + area.height, method).height + GAP);
  ZaryRect column = area.width > area.height ? zary_rect_cut_right (&area, 0.31 * area.width)
                                             : zary_rect_cut_bottom (&area, 0.5 * area.height);
  double width = (area.width - 3 * GAP) / 2;

  paint_side (picture, canvas, zary_rect_cut_left (&area, width), FALSE);
  zary_rect_cut_left (&area, 1.5 * GAP);
  paint_side (picture, canvas, zary_rect_cut_left (&area, width), TRUE);
  paint_counts_and_gaps (picture, canvas, column);
}

static void tabulate_why (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryContrast *contrast = get_contrast (picture);
  const ZaryContrastSide *sides[] = { &contrast->chosen, &contrast->best };
  ZaryVariant variant = contrast->best.play.play.after.variant;

  zary_csv_add_text (csv, "");
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++) {
    g_autofree char *notation = zary_ranked_play_describe (&sides[i]->play);

    zary_csv_add_notation (csv, picture->concealed && i > 0 ? C_ ("play", "Best") : notation);
  }
  zary_csv_end_row (csv);
  for (ZaryCount count = 0; count < ZARY_N_COUNTS; count++) {
    if (!zary_count_suits (count, variant))
      continue;
    zary_csv_add_text (csv, zary_judge_describe_count (count));
    for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
      zary_csv_add_int (csv, sides[i]->counts.of[count]);
    zary_csv_end_row (csv);
  }
  for (int gap = 0; contrast->has_replies && gap < ZARY_N_ROLLS; gap++) {
    g_autofree char *roll = zary_nardy_describe_roll (zary_roll_at (contrast->by_gap[gap]));
    g_autofree char *name = g_strdup_printf (_ ("Equity after the reply %s"), roll);

    zary_csv_add_text (csv, name);
    for (guint i = 0; i < G_N_ELEMENTS (sides); i++) {
      const ZaryEstimate *reply = &sides[i]->replies[contrast->by_gap[gap]].estimate;

      add_estimate (csv, reply, -reply->equity);
    }
    zary_csv_end_row (csv);
  }
}

const ZaryView zary_nardy_why_view = {
  .name = "why",
  .label = N_ ("A play against the best"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .check = check_why,
  .describe = describe_why,
  .paint = paint_why,
  .tabulate = tabulate_why,
  .paint_bare = zary_spread_paint_board,
  .is_given = TRUE,
};
