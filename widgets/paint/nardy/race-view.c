#include "widgets/paint/nardy/race-view.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/asking.h"
#include "core/nardy/words/describe.h"
#include "core/number/exact.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/nardy/look.h"
#include "widgets/paint/nardy/race-chart.h"
#include "widgets/paint/nardy/spread.h"
#include "widgets/paint/text.h"

#define GAP 12.0

static const ZaryRace *get_race (const ZaryPicture *picture)
{
  return zary_nardy_answer_get_race (zary_nardy_answer_of (picture));
}

static const ZaryNardyQuestion *get_question (const ZaryPicture *picture)
{
  return zary_nardy_answer_get_question (zary_nardy_answer_of (picture));
}

static ZaryBoardLook get_look (const ZaryPicture *picture)
{
  return ((const ZaryNardyLook *) picture->look)->board;
}

static gboolean check_race (const ZaryPicture *picture, GError **error)
{
  if (!zary_race_check (&get_question (picture)->position, error))
    return FALSE;
  return get_race (picture) != NULL ||
         zary_refuse (error, _ ("This picture needs the race: open the Race tab, or use the “race” "
                                "command."));
}

static void describe_race (const ZaryPicture *picture, ZaryCaption *caption)
{
  g_autofree char *win = zary_nardy_describe_win (get_race (picture));

  caption->title = g_strdup (_ ("Bear-off race"));
  caption->question = zary_nardy_figure_ask (ZARY_NARDY_FIGURE_WIN, get_question (picture),
                                             get_look (picture).on_roll);
  if (get_look (picture).on_roll == ZARY_PLAYER_BLACK)
    caption->answer = g_strdup_printf (_ ("Black’s chance of winning: %s"), win);
  else
    caption->answer = g_strdup_printf (_ ("White’s chance of winning: %s"), win);
}

static void paint_race (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryRace *race = get_race (picture);
  ZaryBoardScene scene = { get_question (picture)->position, get_look (picture) };

  if (picture->concealed) {
    zary_board_paint (canvas, area, &scene);
    return;
  }

  ZaryRect board = area.width > area.height ? zary_rect_cut_left (&area, 0.5 * area.width)
                                            : zary_rect_cut_top (&area, 0.5 * area.height);
  g_autofree char *mine = zary_race_chart_describe_side (race, scene.look, ZARY_SIDE_ME);
  g_autofree char *theirs = zary_race_chart_describe_side (race, scene.look, ZARY_SIDE_OPP);
  g_autofree char *notes =
      g_strjoin ("\n", mine, theirs, zary_nardy_describe_race_method (race), NULL);

  if (area.x > board.x)
    zary_rect_cut_left (&area, 2 * GAP);
  else
    zary_rect_cut_top (&area, GAP);

  ZaryTextStyle style = { .yalign = 1, .max_width = area.width, .max_lines = 4 };

  zary_rect_cut_bottom (
      &area, zary_text_paint (canvas, &style, area.x, area.y + area.height, notes).height + GAP);
  zary_board_paint (canvas, board, &scene);
  zary_race_chart_paint (canvas, area, race, scene.look);
}

static void add_chance (ZaryCsv *csv, double chance)
{
  g_auto (ZaryRatio) ratio;

  mpq_init (ratio);
  mpq_set_d (ratio, MIN (chance, 1));
  zary_csv_add_chance (csv, ratio);
}

static void tabulate_race (const ZaryPicture *picture, ZaryCsv *csv)
{
  const ZaryRace *race = get_race (picture);
  ZaryBoardLook look = get_look (picture);
  int first = 0;
  int last = 0;

  zary_csv_add_text (csv, _ ("Rolls needed"));
  zary_csv_add_text (csv, zary_board_describe_side (look, ZARY_SIDE_ME));
  zary_csv_add_text (csv, zary_board_describe_side (look, ZARY_SIDE_OPP));
  zary_csv_end_row (csv);

  zary_race_chart_get_span (race, 0, &first, &last);
  for (int rolls = first; rolls <= last; rolls++) {
    zary_csv_add_int (csv, rolls);
    add_chance (csv, race->sides[ZARY_SIDE_ME].chance[rolls]);
    add_chance (csv, race->sides[ZARY_SIDE_OPP].chance[rolls]);
    zary_csv_end_row (csv);
  }
}

const ZaryView zary_nardy_race_view = {
  .name = "race",
  .label = N_ ("Bear-off race"),
  .look_size = sizeof (ZaryNardyLook),
  .load_look = zary_nardy_look_load,
  .check = check_race,
  .describe = describe_race,
  .paint = paint_race,
  .tabulate = tabulate_race,
  .paint_bare = zary_spread_paint_board,
  .is_given = TRUE,
};
