/* One play against the best. */
#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/comparison.h"
#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/judge-views.h"
#include "widgets/paint/nardy/judged.h"
#include "widgets/paint/nardy/spread.h"
#include "widgets/paint/text.h"

#define GAP 10.0
#define LEAST_BOARD_WIDTH 400.0

static const ZaryContrast *get_contrast (const ZaryPicture *picture)
{
  return zary_nardy_answer_get_contrast (zary_nardy_answer_of (picture));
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
  g_autofree char *roll = zary_nardy_describe_roll (
      zary_nardy_answer_get_judgement (zary_nardy_answer_of (picture))->question.decision.roll);
  g_auto (ZaryNardyStatement) said = zary_nardy_figure_describe (
      ZARY_NARDY_FIGURE_LOSS, zary_nardy_answer_of (picture), ZARY_PLAYER_WHITE);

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
      &look, zary_nardy_answer_get_question (zary_nardy_answer_of (picture)),
      zary_nardy_answer_of (picture), FALSE);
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
      zary_judged_describe_method (zary_nardy_answer_get_judgement (zary_nardy_answer_of (picture)),
                                   &get_contrast (picture)->chosen.play.estimate);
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

      zary_judged_add_figure (csv, reply, -reply->equity);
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
