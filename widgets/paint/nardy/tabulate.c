#include "widgets/paint/nardy/tabulate.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/nardy/spread.h"

/* Those that may follow a roll and its cells. */
typedef enum {
  COLUMN_END,
  COLUMN_PLAYS,
  COLUMN_PIPS,
  COLUMN_SHOTS,
  COLUMN_SUCCESSES,
  COLUMN_VERDICT,
  COLUMN_WHY,
} Column;

static void add_cell (ZaryCsv *csv, ZaryNardyAnswer *answer, int index, Column column)
{
  const ZaryVerdict *verdict = &zary_nardy_answer_get_grid (answer)->verdicts[index];
  g_autofree char *why = NULL;

  switch (column) {
  case COLUMN_PLAYS:
    zary_csv_add_int (csv, verdict->n_plays);
    break;
  case COLUMN_PIPS:
    zary_csv_add_int (csv, verdict->pips);
    break;
  case COLUMN_SHOTS:
    zary_csv_add_int (csv, zary_nardy_answer_get_risk (answer)->fewest[index]);
    break;
  case COLUMN_SUCCESSES:
    zary_csv_add_int (csv,
                      verdict->reason == ZARY_REASON_OK ? zary_roll_get_cells (verdict->roll) : 0);
    break;
  case COLUMN_VERDICT:
    zary_csv_add_text (csv, zary_nardy_describe_reason (verdict->reason));
    break;
  case COLUMN_WHY:
    why = zary_nardy_answer_explain (answer, verdict->roll);
    zary_csv_add_text (csv, why);
    break;
  case COLUMN_END:
    break;
  }
}

static void tabulate_rolls (ZaryCsv *csv, ZaryNardyAnswer *answer, const Column *columns)
{
  const char *const titles[] = {
    [COLUMN_PLAYS] = _ ("Legal plays"),          [COLUMN_PIPS] = C_ ("column", "Pips"),
    [COLUMN_SHOTS] = _ ("Fewest shots"),         [COLUMN_SUCCESSES] = _ ("Cells that succeed"),
    [COLUMN_VERDICT] = C_ ("column", "Verdict"), [COLUMN_WHY] = C_ ("column", "Why"),
  };

  zary_csv_add_text (csv, C_ ("dice", "Roll"));
  zary_csv_add_text (csv, _ ("Cells of 36"));
  for (const Column *column = columns; *column != COLUMN_END; column++)
    zary_csv_add_text (csv, titles[*column]);
  zary_csv_end_row (csv);
  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    g_autofree char *roll = zary_nardy_describe_roll (zary_roll_at (index));

    zary_csv_add_notation (csv, roll);
    zary_csv_add_int (csv, zary_roll_get_cells (zary_roll_at (index)));
    for (const Column *column = columns; *column != COLUMN_END; column++)
      add_cell (csv, answer, index, *column);
    zary_csv_end_row (csv);
  }
}

/* In the side's own numbering. */
static void add_pips (ZaryCsv *csv, const ZaryBoardScene *scene, ZarySide side)
{
  const ZaryPosition own =
      side == ZARY_SIDE_ME ? scene->position : zary_position_turn (&scene->position);

  for (int place = ZARY_PLACE_BAR; place > ZARY_PLACE_OFF; place--) {
    const gint64 checkers = own.checkers[ZARY_SIDE_ME][place];

    if (checkers == 0)
      continue;
    zary_csv_add_text (csv, zary_board_describe_side (scene->look, side));
    zary_csv_add_int (csv, place);
    zary_csv_add_int (csv, checkers);
    zary_csv_add_int (csv, place * checkers);
    zary_csv_end_row (csv);
  }
}

static void tabulate_pips (ZaryCsv *csv, const ZaryBoardScene *scene, gboolean of_both)
{
  zary_csv_add_text (csv, _ ("Player"));
  zary_csv_add_text (csv, C_ ("column", "Point"));
  zary_csv_add_text (csv, C_ ("column", "Checkers"));
  zary_csv_add_text (csv, C_ ("column", "Pips"));
  zary_csv_end_row (csv);
  add_pips (csv, scene, ZARY_SIDE_ME);
  if (of_both)
    add_pips (csv, scene, ZARY_SIDE_OPP);
}

void zary_nardy_tabulate_board (const ZaryPicture *picture, ZaryCsv *csv)
{
  g_auto (ZarySpread) spread = zary_spread_of_picture (picture, FALSE);
  const ZaryNardyFigure figure = zary_spread_get_board_figure (&spread);
  ZaryNardyAnswer *answer = spread.answer;

  if (!zary_csv_is_for_reading (csv))
    tabulate_rolls (
        csv, answer,
        (const Column[]){ COLUMN_PLAYS, COLUMN_SUCCESSES, COLUMN_VERDICT, COLUMN_WHY, COLUMN_END });
  else if (figure == ZARY_NARDY_FIGURE_PIPS || figure == ZARY_NARDY_FIGURE_BOTH_PIPS)
    tabulate_pips (csv, &spread.scene, figure == ZARY_NARDY_FIGURE_BOTH_PIPS);
  else if (figure == ZARY_NARDY_FIGURE_PLAYS)
    tabulate_rolls (csv, answer, (const Column[]){ COLUMN_PLAYS, COLUMN_END });
  else if (figure == ZARY_NARDY_FIGURE_PROGRESS)
    tabulate_rolls (csv, answer, (const Column[]){ COLUMN_PIPS, COLUMN_END });
  else
    tabulate_rolls (csv, answer, (const Column[]){ COLUMN_VERDICT, COLUMN_END });
}

void zary_nardy_tabulate_shots (const ZaryPicture *picture, ZaryCsv *csv)
{
  tabulate_rolls (csv, zary_nardy_answer_of (picture),
                  (const Column[]){ COLUMN_PLAYS, COLUMN_SHOTS, COLUMN_END });
}
