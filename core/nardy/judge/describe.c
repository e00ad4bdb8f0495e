#include "core/nardy/judge/describe.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/number/format.h"

enum {
  EQUITY_DECIMALS = 3,
};

const char *zary_judge_describe_grade (ZaryGrade grade)
{
  switch (grade) {
  case ZARY_GRADE_BEST:
    return C_ ("grade of a play", "best");
  case ZARY_GRADE_CLOSE:
    return C_ ("grade of a play", "close");
  case ZARY_GRADE_MISTAKE:
    return C_ ("grade of a play", "mistake");
  case ZARY_GRADE_BLUNDER:
    return C_ ("grade of a play", "blunder");
  }
  g_assert_not_reached ();
}

char *zary_judge_describe_loss (double loss)
{
  return zary_format_fixed (loss, EQUITY_DECIMALS);
}

char *zary_judge_describe_equity (double equity)
{
  g_autofree char *size = zary_judge_describe_loss (fabs (equity));
  const char *sign = equity > 0 ? "+" : "−";

  return g_strconcat (zary_grade_of (fabs (equity)) == ZARY_GRADE_BEST ? "" : sign, size, NULL);
}

static gboolean is_proved (const ZaryEstimate *estimate, double chance)
{
  return estimate->method == ZARY_METHOD_EXACT || chance == 0 || chance == 1;
}

static gboolean is_extreme (double chance)
{
  return chance < 0.01 || chance > 0.99;
}

char *zary_judge_describe_chance (const ZaryEstimate *estimate, double chance)
{
  if (is_proved (estimate, chance))
    return zary_format_percent_double (chance);

  g_autofree char *percent = zary_format_percent_of (CLAMP (lround (100 * chance), 1, 99), 100);
  if (is_extreme (chance))
    return g_strconcat (chance < 0.5 ? "<\u00A0" : ">\u00A0", percent, NULL);
  return g_steal_pointer (&percent);
}

static char *describe_roughly (const ZaryEstimate *estimate, double chance)
{
  g_autofree char *percent = zary_judge_describe_chance (estimate, chance);

  if (is_proved (estimate, chance) || is_extreme (chance))
    return g_steal_pointer (&percent);
  return g_strdup_printf (_ ("about %s"), percent);
}

char *zary_judge_describe_win (const ZaryEstimate *estimate)
{
  return describe_roughly (estimate, zary_chances_get_win (estimate->chances, 1));
}

char *zary_judge_describe_mars (const ZaryEstimate *estimate)
{
  const double win = zary_chances_get_win (estimate->chances, 2);
  const double lose = zary_chances_get_lose (estimate->chances, 2);
  g_autofree char *win_text = describe_roughly (estimate, win);
  g_autofree char *lose_text = describe_roughly (estimate, lose);

  if (win > 0 && lose > 0)
    return g_strdup_printf (_ ("You win with a mars: %s. You lose with a mars: %s."), win_text,
                            lose_text);
  if (win > 0)
    return g_strdup_printf (_ ("You win with a mars: %s."), win_text);
  return lose > 0 ? g_strdup_printf (_ ("You lose with a mars: %s."), lose_text) : NULL;
}

static char *describe_error (const ZaryEstimate *estimate)
{
  return zary_judge_describe_loss (MAX (estimate->error, 0.001));
}

char *zary_judge_describe_equity_of (const ZaryEstimate *estimate)
{
  g_autofree char *equity = zary_judge_describe_equity (estimate->equity);
  g_autofree char *error =
      estimate->method == ZARY_METHOD_ROLLOUT ? describe_error (estimate) : NULL;

  return g_strjoin ("\u00A0±\u00A0", equity, error, NULL);
}

static char *describe_rollout (const ZaryEstimate *estimate)
{
  g_autofree char *games = zary_format_int (estimate->rollout.games);
  g_autofree char *error = describe_error (estimate);

  return g_strdup_printf (ngettext ("An estimate from %s game played out; the equity is ± %s.",
                                    "An estimate from %s games played out; the equity is ± %s.",
                                    estimate->rollout.games),
                          games, error);
}

char *zary_judge_describe_method (const ZaryEstimate *estimate)
{
  switch (estimate->method) {
  case ZARY_METHOD_EXACT:
    return g_strdup (_ ("This is exact."));
  case ZARY_METHOD_ONE_SIDED:
    return g_strdup (_ ("An estimate from the rolls that each side needs to bear off."));
  case ZARY_METHOD_NETWORK:
    if (estimate->depth == 0)
      return g_strdup (_ ("An estimate at first sight."));
    return g_strdup_printf (ngettext ("An estimate, looking %d roll ahead.",
                                      "An estimate, looking %d rolls ahead.", estimate->depth),
                            estimate->depth);
  case ZARY_METHOD_ROLLOUT:
    return describe_rollout (estimate);
  }
  g_assert_not_reached ();
}

const char *zary_judge_describe_finish (const ZaryPosition *position)
{
  return zary_position_count_on_board (position, ZARY_SIDE_ME) == 0
             ? _ ("You have no checkers on the board, so the game is over.")
             : _ ("The opponent has no checkers on the board, so the game is over.");
}

const char *zary_judge_describe_limits (void)
{
  return _ ("Plays are judged without the doubling cube or the match score.");
}

const char *zary_judge_describe_count (ZaryCount count)
{
  static const char *const headings[ZARY_N_COUNTS] = {
    [ZARY_COUNT_HITS] = N_ ("Checkers hit"),
    [ZARY_COUNT_SHOTS] = N_ ("Shots left, of 36"),
    [ZARY_COUNT_BLOTS] = N_ ("Blots left"),
    [ZARY_COUNT_POINTS] = N_ ("Points held"),
    [ZARY_COUNT_HOME_POINTS] = N_ ("Home points held"),
    [ZARY_COUNT_LONGEST_BLOCK] = N_ ("Longest block"),
    [ZARY_COUNT_BLOCKED_ROLLS] = N_ ("Replies not playable in full, of 36"),
    [ZARY_COUNT_ON_HEAD] = N_ ("Checkers on the head"),
    [ZARY_COUNT_OUTSIDE] = N_ ("Checkers not yet home"),
    [ZARY_COUNT_OFF] = N_ ("Checkers borne off"),
    [ZARY_COUNT_WASTED_PIPS] = N_ ("Pips of the roll wasted"),
  };

  return _ (headings[count]);
}
