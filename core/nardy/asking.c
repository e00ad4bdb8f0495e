#include "core/nardy/asking.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "core/number/format.h"

static char *ask_tries (const ZaryNardyQuestion *question, gboolean every)
{
  const int tries = question->tries;
  g_autofree char *number = zary_format_int (tries);
  g_autofree char *goal = zary_nardy_describe_goal (&question->goal);

  if (question->goal.kind == ZARY_GOAL_DOUBLE)
    return g_strdup_printf (
        every ? ngettext ("What is the chance of %s double in a row?",
                          "What is the chance of %s doubles in a row?", tries)
              : ngettext ("What is the chance of at least one double in %s roll?",
                          "What is the chance of at least one double in %s rolls?", tries),
        number);
  /* Translators: in these two, a goal such as "Hit a blot", and then a number. */
  return g_strdup_printf (
      every ? ngettext ("What is the chance of meeting the goal “%s” %s time in a row?",
                        "What is the chance of meeting the goal “%s” %s times in a row?", tries)
            : ngettext ("What is the chance of meeting the goal “%s” at least once in %s roll?",
                        "What is the chance of meeting the goal “%s” at least once in %s rolls?",
                        tries),
      goal, number);
}

static char *ask_of_roll (ZaryNardyFigure figure, ZaryRoll roll)
{
  g_autofree char *name = zary_nardy_describe_roll (roll);

  /* Translators: in these two, %s is a roll, such as "6-6". */
  return g_strdup_printf (figure == ZARY_NARDY_FIGURE_PLAYS
                              ? _ ("In how many different ways can you play %s?")
                              : _ ("What is the best play of %s?"),
                          name);
}

char *zary_nardy_figure_ask (ZaryNardyFigure figure, const ZaryNardyQuestion *question,
                             ZaryPlayer on_roll)
{
  const gboolean white = on_roll == ZARY_PLAYER_WHITE;

  switch (figure) {
  case ZARY_NARDY_FIGURE_COUNT:
    return zary_nardy_ask_goal (&question->goal);
  case ZARY_NARDY_FIGURE_PIPS:
    return g_strdup (white ? _ ("What is White’s pip count?") : _ ("What is Black’s pip count?"));
  case ZARY_NARDY_FIGURE_BOTH_PIPS:
    return g_strdup (_ ("What is your pip count, and what is the opponent’s?"));
  case ZARY_NARDY_FIGURE_PROGRESS:
    return g_strdup (_ ("How many pips does a roll gain here, on average?"));
  case ZARY_NARDY_FIGURE_PLAYS:
  case ZARY_NARDY_FIGURE_BEST_PLAY:
    return ask_of_roll (figure, question->roll);
  case ZARY_NARDY_FIGURE_AT_LEAST_ONCE:
  case ZARY_NARDY_FIGURE_EVERY_TIME:
    return ask_tries (question, figure == ZARY_NARDY_FIGURE_EVERY_TIME);
  case ZARY_NARDY_FIGURE_RISK:
    return g_strdup (_ ("You will play any roll as safely as you can. What is the chance that the "
                        "reply can hit?"));
  case ZARY_NARDY_FIGURE_WIN:
    return g_strdup (white ? _ ("What is White’s chance of bearing off first?")
                           : _ ("What is Black’s chance of bearing off first?"));
  case ZARY_NARDY_FIGURE_OUTLOOK:
    return g_strdup (white ? _ ("What is White’s chance of winning?")
                           : _ ("What is Black’s chance of winning?"));
  case ZARY_NARDY_FIGURE_LOSS:
    break;
  }
  g_assert_not_reached ();
}
