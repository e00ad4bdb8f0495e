#include "core/nardy/drill/describe.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/asking.h"
#include "core/nardy/words/describe.h"

const char *zary_drill_describe_kind (ZaryDrillKind kind)
{
  static const char *const names[ZARY_N_DRILL_KINDS] = {
    [ZARY_DRILL_HITS] = NC_ ("drill", "Hits"),
    [ZARY_DRILL_ENTRIES] = NC_ ("drill", "Entries from the bar"),
    [ZARY_DRILL_LANDINGS] = NC_ ("drill", "Landings in long nardy"),
    [ZARY_DRILL_PIPS] = NC_ ("drill", "Pip counts"),
    [ZARY_DRILL_SHORT_PLAYS] = NC_ ("drill", "Best play in short nardy"),
    [ZARY_DRILL_LONG_PLAYS] = NC_ ("drill", "Best play in long nardy"),
    [ZARY_DRILL_MISTAKES] = NC_ ("drill", "My mistakes"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "drill", names[kind]);
}

char *zary_drill_describe_task (ZaryDrillKind kind, ZaryNardyAnswer *dealt)
{
  const ZaryNardyFigure counted =
      kind == ZARY_DRILL_PIPS ? ZARY_NARDY_FIGURE_PIPS : ZARY_NARDY_FIGURE_COUNT;

  return zary_nardy_figure_ask (zary_drill_kind_asks_play (kind) ? ZARY_NARDY_FIGURE_BEST_PLAY
                                                                 : counted,
                                zary_nardy_answer_get_question (dealt), ZARY_PLAYER_WHITE);
}

const char *zary_drill_describe_level (ZaryDrillCard card)
{
  static const char *const hints[ZARY_N_DRILL_KINDS][ZARY_N_DRILL_LEVELS] = {
    [ZARY_DRILL_HITS] = {
      N_ ("One blot, and nothing in the way."),
      N_ ("The rules forbid a roll or two that the dice would allow."),
      N_ ("Several blots, and several rolls that the rules forbid."),
    },
    [ZARY_DRILL_ENTRIES] = {
      N_ ("One checker on the bar, against closed points."),
      N_ ("Two or more checkers on the bar."),
      N_ ("The bar comes first, and the hit must fit into the same roll."),
    },
    [ZARY_DRILL_LANDINGS] = {
      N_ ("Only the distances matter."),
      N_ ("The rules forbid a roll or two that the dice would allow."),
      N_ ("The rules forbid several rolls that the dice would allow."),
    },
    [ZARY_DRILL_PIPS] = {
      N_ ("All checkers are home."),
      N_ ("No checker is beyond point 13."),
      N_ ("Checkers all over the board."),
    },
  };
  static const char *const play_hints[ZARY_N_DRILL_LEVELS] = {
    N_ ("One play stands out."),
    N_ ("One play is clearly the best."),
    N_ ("The next best play is not far behind."),
  };
  return _ (zary_drill_kind_asks_play (card.kind) ? play_hints[card.level]
                                                  : hints[card.kind][card.level]);
}

char *zary_drill_describe_mistakes_left (guint count)
{
  if (count == 0)
    return g_strdup (_ ("You have no mistakes left to solve, so this position is a new one. Bring "
                        "yours from a game’s “Luck and skill” tab."));
  return g_strdup_printf (ngettext ("%u mistake of yours is still to be solved.",
                                    "%u mistakes of yours are still to be solved.", count),
                          count);
}

char *zary_drill_describe_mark (ZaryDrillKind kind, const ZaryDrillMark *mark)
{
  if (mark->is_right)
    return g_strdup (_ ("✓ Right!"));
  if (zary_drill_kind_asks_play (kind))
    return g_strdup (_ ("✗ Your play is weaker. It will come back among your mistakes."));
  if (mark->missed == 0 && mark->wrong == 0)
    return g_strdup_printf (_ ("✗ Not quite: you answered %d."), mark->given);
  return g_strdup_printf (_ ("✗ Cells missed: %d, wrong: %d."),
                          zary_rolls_count_cells (mark->missed),
                          zary_rolls_count_cells (mark->wrong));
}

char *zary_drill_describe_roll (const ZaryDrillMark *mark, ZaryNardyAnswer *dealt, ZaryRoll roll)
{
  int index = zary_roll_get_index (roll);
  g_autofree char *name = zary_nardy_describe_roll (roll);
  g_autofree char *why = zary_nardy_answer_explain (dealt, roll);

  if (mark->missed & ZARY_ROLL_BIT (index))
    /* Translators: a roll, then a sentence that gives its play. */
    return g_strdup_printf (_ ("%s was missed. %s"), name, why);
  if (mark->wrong & ZARY_ROLL_BIT (index))
    /* Translators: a roll, then a sentence that says why it fails. */
    return g_strdup_printf (_ ("%s is wrong. %s"), name, why);
  return g_strdup_printf ("%s. %s", name, why);
}

char *zary_drill_describe_tally (const ZaryDrillTally *tally)
{
  if (tally->asked == 0)
    return g_strdup (_ ("No answers yet at this level."));
  return g_strdup_printf (_ ("Right: %d of %d. In a row: %d, best %d."), tally->right, tally->asked,
                          tally->streak, tally->best_streak);
}
