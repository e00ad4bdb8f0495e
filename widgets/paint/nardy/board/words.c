#include "widgets/paint/nardy/board/words.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/comparison.h"
#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"

#define LEAST_MARS 0.01 /* that is worth a mention */

const char *zary_board_describe_side (ZaryBoardLook look, ZarySide side)
{
  return zary_nardy_describe_player (side == ZARY_SIDE_ME ? look.on_roll
                                                          : zary_player_other (look.on_roll));
}

char *zary_board_describe_numbering (const ZaryBoardScene *scene)
{
  const char *variant = zary_nardy_describe_variant (scene->position.variant);

  if (scene->look.on_roll == ZARY_PLAYER_BLACK)
    /* Translators: %s is "Short nardy" or "Long nardy". */
    return g_strdup_printf (_ ("%s, numbered for Black, who is on roll"), variant);
  /* Translators: %s is "Short nardy" or "Long nardy". */
  return g_strdup_printf (_ ("%s, numbered for White, who is on roll"), variant);
}

char *zary_board_describe_standing (const ZaryBoardScene *scene, ZarySide side)
{
  ZaryPosition shown = zary_board_scene_get_shown (scene);
  const char *name = zary_board_describe_side (scene->look, side);
  int pips = zary_position_get_pips (&shown, side);
  int off = shown.checkers[side][ZARY_PLACE_OFF];

  if (scene->hides_pips)
    /* Translators: a side, and how many of its checkers are borne off. */
    return g_strdup_printf (_ ("%s: %d off the board"), name, off);
  /* Translators: a side, its pip count, and how many of its checkers are borne off. */
  return g_strdup_printf (
      ngettext ("%s: %d pip, %d off the board", "%s: %d pips, %d off the board", pips), name, pips,
      off);
}

static char *describe_checkers (int count, gboolean white)
{
  if (count == 0)
    return g_strdup (C_ ("no checkers", "empty"));
  if (white)
    return g_strdup_printf (ngettext ("%d white checker", "%d white checkers", count), count);
  return g_strdup_printf (ngettext ("%d black checker", "%d black checkers", count), count);
}

char *zary_board_describe_place (const ZaryBoardScene *scene, ZaryBoardPlace place)
{
  ZaryPosition shown = zary_board_scene_get_shown (scene);
  ZarySide side = zary_board_place_get_owner (place, &shown);
  g_autofree char *checkers = describe_checkers (shown.checkers[side][place.point],
                                                 zary_board_look_is_white (scene->look, side));

  /* Translators: in these three, %s is "empty" or such as "2 white checkers". */
  if (place.point == ZARY_PLACE_OFF)
    return g_strdup_printf (_ ("Off the board: %s"), checkers);
  if (place.point == ZARY_PLACE_BAR)
    return g_strdup_printf (_ ("On the bar: %s"), checkers);
  return g_strdup_printf (_ ("Point %d: %s"), place.point, checkers);
}

/* Any play that meets the goal can stand in the sentence that says so. */
static gboolean verdict_quotes_shown (ZaryNardyAnswer *answer, const ZaryBoardScene *scene)
{
  return scene->route_meets_goal &&
         zary_nardy_verdict_quotes_play (zary_nardy_answer_get_verdict (answer),
                                         &zary_nardy_answer_get_question (answer)->goal);
}

char *zary_board_describe_verdict (ZaryNardyAnswer *answer, const ZaryBoardScene *scene)
{
  const ZaryNardyQuestion *question = zary_nardy_answer_get_question (answer);
  ZaryVerdict verdict = *zary_nardy_answer_get_verdict (answer);

  if (verdict_quotes_shown (answer, scene))
    verdict.route = scene->route;

  g_autofree char *name = zary_nardy_describe_roll (verdict.roll);
  g_autofree char *why =
      zary_nardy_describe_verdict (&verdict, &question->position, &question->goal);

  /* Translators: a roll, and a sentence about it. */
  return g_strdup_printf (C_ ("roll", "%s: %s"), name, why);
}

char *zary_board_describe_play (const ZaryBoardScene *scene, ZaryNardyAnswer *answer)
{
  if (scene->route.n_steps == 0 || scene->route_is_forbidden ||
      verdict_quotes_shown (answer, scene))
    return NULL;

  g_autofree char *notation =
      zary_nardy_describe_route (&scene->route, &zary_nardy_answer_get_question (answer)->goal);

  /* Translators: %s is such as "13/8* 6/5". */
  return g_strdup_printf (_ ("The play shown: %s"), notation);
}

char *zary_board_describe_exposure (const ZaryBoardScene *scene)
{
  ZaryPosition shown = zary_board_scene_get_shown (scene);
  int shots = zary_exposure_of (&shown).total;

  return g_strdup_printf (ngettext ("As the checkers stand, %d reply of 36 hits.",
                                    "As the checkers stand, %d replies of 36 hit.", shots),
                          shots);
}

char *zary_board_describe_outlook (const ZaryBoardScene *scene, ZarySide side)
{
  const ZaryEstimate *outlook = &scene->outlook;
  ZaryChances chances =
      side == ZARY_SIDE_ME ? outlook->chances : zary_chances_turn (outlook->chances);
  g_autofree char *win =
      zary_estimate_describe_briefly (outlook, zary_chances_get_win (chances, 1));
  g_autofree char *mars =
      zary_estimate_describe_briefly (outlook, zary_chances_get_win (chances, 2));

  if (zary_chances_get_win (chances, 2) < LEAST_MARS)
    /* Translators: a side's chance, under the board. */
    return g_strdup_printf (_ ("wins %s"), win);
  /* Translators: a side's chances, under the board. */
  return g_strdup_printf (_ ("wins %s, mars %s"), win, mars);
}

const char *zary_board_describe_finish (const ZaryBoardScene *scene)
{
  ZaryBoard board = { scene->position, scene->look.on_roll };
  ZaryPosition whites = zary_board_get_view (&board, ZARY_PLAYER_WHITE);
  gboolean white_is_off = zary_position_count_on_board (&whites, ZARY_SIDE_ME) == 0;

  if (zary_position_count_on_board (&whites, ZARY_SIDE_OPP) > 0)
    return white_is_off ? _ ("White has no checkers on the board: no game to judge") : NULL;
  return white_is_off ? _ ("The board is empty")
                      : _ ("Black has no checkers on the board: no game to judge");
}

static void append_sentence (GString *text, char *sentence)
{
  g_string_append_printf (text, text->len > 0 ? " %s." : "%s.", sentence);
  g_free (sentence);
}

char *zary_board_describe (const ZaryBoardScene *scene)
{
  ZaryPosition shown = zary_board_scene_get_shown (scene);
  GString *text = g_string_new (NULL);

  append_sentence (text, zary_board_describe_numbering (scene));
  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++) {
    append_sentence (text, zary_board_describe_standing (scene, side));
    if (scene->has_outlook)
      append_sentence (text, zary_board_describe_outlook (scene, side));
    for (int point = ZARY_PLACE_BAR; point > ZARY_PLACE_OFF; point--)
      if (shown.checkers[side][point] > 0)
        append_sentence (text, zary_board_describe_place (scene, (ZaryBoardPlace){ point, side }));
  }
  return g_string_free (text, FALSE);
}
