#include "core/fair/words/describe.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/fair/stats/statistics.h"
#include "core/number/format.h"

#define P_DIGITS 3
#define MAX_LISTED_OUTCOMES 40

const char *zary_fair_describe_verdict (ZaryFairVerdict verdict)
{
  static const char *const verdicts[] = {
    [ZARY_FAIR_TOO_FEW] = N_ ("Too few rolls to judge"),
    [ZARY_FAIR_CONSISTENT] = N_ ("Consistent with fair dice"),
    [ZARY_FAIR_UNUSUAL] = N_ ("Unusual for fair dice"),
  };
  return _ (verdicts[verdict]);
}

const char *zary_fair_describe_test_verdict (const ZaryFairFindings *findings,
                                             const ZaryFairSeries *series, ZaryFairTest test)
{
  if (series->verdict == ZARY_FAIR_TOO_FEW)
    return zary_fair_describe_verdict (ZARY_FAIR_TOO_FEW);
  if (findings->verdict == ZARY_FAIR_UNUSUAL && !series->is_unusual[test])
    return _ ("This test finds nothing odd");
  return zary_fair_describe_verdict (findings->verdict);
}

const char *zary_fair_describe_test (const ZaryFairSeries *series, ZaryFairTest test)
{
  static const char *const names[ZARY_FAIR_TEST_COUNT] = {
    [ZARY_FAIR_TEST_FACES] = NC_ ("test of dice", "Faces"),
    [ZARY_FAIR_TEST_DOUBLES] = NC_ ("test of dice", "Doubles"),
    [ZARY_FAIR_TEST_RUN] = NC_ ("test of dice", "Longest run of doubles"),
  };

  if (zary_fair_dice_is_total (series->tally->dice))
    return C_ ("test of dice", "Totals");
  return g_dpgettext2 (GETTEXT_PACKAGE, "test of dice", names[test]);
}

static char *list_unusual_tests (const ZaryFairFindings *findings)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < findings->series_count; i++) {
    const ZaryFairSeries *series = &findings->series[i];
    for (ZaryFairTest test = 0; test < ZARY_FAIR_TEST_COUNT; test++) {
      if (!series->is_unusual[test])
        continue;
      g_autofree char *name = g_utf8_strdown (zary_fair_describe_test (series, test), -1);
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
      if (series->player != NULL)
        g_string_append_printf (list, " (%s)", series->player);
    }
  }
  return g_string_free (list, FALSE);
}

/* With no more digits than tell it from a chance that lies @gap away. */
static char *describe_rough_percent (double chance, double gap)
{
  double decimals = ceil (log10 (0.03 / gap));
  g_autofree char *number = zary_format_fixed (100 * chance, (guint) CLAMP (decimals, 0, 9));
  return g_strconcat (number, "\u00a0%", NULL);
}

char *zary_fair_describe_power (const ZaryFairFindings *findings)
{
  if (findings->verdict != ZARY_FAIR_CONSISTENT)
    return NULL;

  double detectable = zary_fair_find_detectable (findings);
  if (detectable == 0)
    return g_strdup (_ ("A record this short could miss even a gross bias."));

  const ZaryFairDice *dice = &findings->record->dice;
  guint outcome = findings->series[0].fit.likeliest;
  double fair = zary_fair_dice_get_chance (dice, outcome);
  double gap = fmin (fmin (detectable - fair, 3 * fair), 1 - detectable);
  g_autofree char *biased = describe_rough_percent (detectable, gap);
  g_autofree char *usual = describe_rough_percent (fair, gap);

  if (!zary_fair_dice_is_total (dice))
    return g_strdup_printf (_ ("A record this long would probably have caught a face that comes up "
                               "%s of the time instead of %s. A smaller bias may hide in it."),
                            biased, usual);

  g_autofree char *total = zary_format_int (zary_fair_dice_get_value (dice, outcome));
  return g_strdup_printf (
      _ ("A record this long would probably have caught a total of %s that "
         "comes up %s of the time instead of %s. A smaller bias may hide in it."),
      total, biased, usual);
}

char *zary_fair_describe_grounds (const ZaryFairFindings *findings)
{
  if (findings->verdict == ZARY_FAIR_TOO_FEW &&
      findings->record->tally.throws >= ZARY_FAIR_MIN_THROWS)
    return g_strdup (_ ("These dice nearly always give one total, so a verdict needs more rolls."));
  if (findings->verdict == ZARY_FAIR_TOO_FEW)
    return g_strdup_printf (_ ("A verdict needs at least %d rolls, and a slight bias takes "
                               "hundreds to show."),
                            ZARY_FAIR_MIN_THROWS);

  g_autofree char *alarms = zary_format_double (ZARY_FAIR_FALSE_ALARMS, P_DIGITS);
  g_autofree char *threshold = zary_format_double (findings->threshold, P_DIGITS);
  g_autofree char *limit =
      findings->tests == 1
          ? g_strdup (alarms)
          : g_strdup_printf (ngettext ("%s (%s divided by %u test)", "%s (%s divided by %u tests)",
                                       findings->tests),
                             threshold, alarms, findings->tests);

  if (findings->verdict == ZARY_FAIR_CONSISTENT)
    /* Translators: %s is like “0.00333 (0.01 divided by 3 tests)”. */
    return g_strdup_printf (_ ("No p-value is under %s. That does not prove the dice fair."),
                            limit);

  g_autofree char *tests = list_unusual_tests (findings);
  /* Translators: the second %s is a list, like “faces, doubles (Ivan)”. */
  return g_strdup_printf (
      _ ("The p-value is under %s for: %s. That proves nothing yet: see whether "
         "it happens again in a fresh record."),
      limit, tests);
}

const char *zary_fair_describe_reminder (void)
{
  return _ ("Record every roll, not just the striking ones.");
}

char *zary_fair_describe_method (const ZaryFairSeries *series)
{
  g_autoptr (GStrvBuilder) paragraphs = g_strv_builder_new ();

  g_strv_builder_add_many (
      paragraphs,
      _ ("A p-value is the chance that fair dice give something at least this odd. It is not the "
         "chance that your dice are fair."),
      _ ("χ² adds up how far the counts lie from those expected. Neighbours that are expected "
         "fewer than five times are counted together."),
      NULL);
  if (series->test_count > ZARY_FAIR_TEST_DOUBLES)
    g_strv_builder_add (paragraphs, _ ("Doubles: too few count as much as too many."));
  if (series->test_count > ZARY_FAIR_TEST_RUN)
    g_strv_builder_add (paragraphs, _ ("Longest run: the chance of a run this long anywhere in a "
                                       "record of this size."));
  g_strv_builder_add (paragraphs,
                      _ ("The more tests are made, the sooner one looks odd by luck. So the limit "
                         "of 0.01 is divided by their number: those of the whole record, and of "
                         "each player with enough rolls."));

  g_auto (GStrv) all = g_strv_builder_end (paragraphs);
  return g_strjoinv ("\n\n", all);
}

const char *zary_fair_describe_owner (const ZaryFairSeries *series)
{
  return series->player != NULL ? series->player : _ ("Whole record");
}

char *zary_fair_describe_series (const ZaryFairSeries *series)
{
  g_autofree char *count = zary_format_int (series->tally->throws);

  /* Translators: the first %s is a player's name, or “Whole record”. */
  return g_strdup_printf (ngettext ("%s: %s roll", "%s: %s rolls", series->tally->throws),
                          zary_fair_describe_owner (series), count);
}

char *zary_fair_describe_expected (double count)
{
  if (count > 0 && count < 0.01)
    return zary_format_double (count, 1);

  gboolean is_whole = count >= 1000 || fabs (count - round (count)) < 1e-9;
  return is_whole ? zary_format_int (llround (count))
                  : zary_format_fixed (count, count < 1 ? 2 : 1);
}

char *zary_fair_describe_faces (const ZaryFairSeries *series)
{
  const ZaryFairDice *dice = series->tally->dice;
  guint outcomes = zary_fair_dice_count_outcomes (dice);
  g_autoptr (GString) counts = g_string_new (NULL);

  for (guint i = 0; i < MIN (outcomes, MAX_LISTED_OUTCOMES); i++) {
    g_autofree char *count = zary_format_int (series->tally->seen[i]);
    g_string_append_printf (counts, "%s%s", i > 0 ? " · " : "", count);
  }
  g_string_append (counts, outcomes > MAX_LISTED_OUTCOMES ? " …" : "");

  if (zary_fair_dice_is_total (dice)) {
    g_autofree char *least = zary_format_int (zary_fair_dice_get_value (dice, 0));
    g_autofree char *most = zary_format_int (zary_fair_dice_get_highest (dice));
    return g_strdup_printf (_ ("Totals from %s to %s: %s"), least, most, counts->str);
  }

  g_autofree char *expected =
      zary_fair_describe_expected (zary_fair_tally_expect (series->tally, 0));
  if (dice->sides == ZARY_FAIR_CUBE_SIDES)
    return g_strdup_printf (_ ("Ones to sixes: %s (%s expected of each)"), counts->str, expected);
  return g_strdup_printf (_ ("Faces 1 to %u: %s (%s expected of each)"), dice->sides, counts->str,
                          expected);
}

static char *describe_chi_square (const ZaryFairFit *fit)
{
  g_autofree char *value = zary_format_fixed (fit->chi_square, 2);

  if (fit->freedom == 0)
    return g_strdup (_ ("too few rolls to compare"));
  if (!fit->is_pooled)
    return g_strdup_printf ("χ² = %s", value);
  return g_strdup_printf (
      ngettext ("χ² = %s over %u group", "χ² = %s over %u groups", fit->freedom + 1), value,
      fit->freedom + 1);
}

static char *describe_doubles (const ZaryFairTally *tally)
{
  g_autofree char *seen = zary_format_int (tally->doubles);
  g_autofree char *expected = zary_fair_describe_expected (zary_fair_tally_expect_doubles (tally));
  return g_strdup_printf (_ ("%s seen, %s expected"), seen, expected);
}

static char *describe_run (const ZaryFairTally *tally)
{
  if (tally->longest_doubles == 0)
    return g_strdup (_ ("no doubles"));

  g_autofree char *length = zary_format_int (tally->longest_doubles);
  return g_strdup_printf (_ ("%s in a row"), length);
}

char *zary_fair_describe_finding (const ZaryFairSeries *series, ZaryFairTest test)
{
  switch (test) {
  case ZARY_FAIR_TEST_FACES:
    return describe_chi_square (&series->fit);
  case ZARY_FAIR_TEST_DOUBLES:
    return describe_doubles (series->tally);
  case ZARY_FAIR_TEST_RUN:
    return describe_run (series->tally);
  }
  g_assert_not_reached ();
}

char *zary_fair_describe_result (const ZaryFairSeries *series, ZaryFairTest test)
{
  g_autofree char *finding = zary_fair_describe_finding (series, test);
  return g_strdup_printf ("%s: %s", zary_fair_describe_test (series, test), finding);
}

char *zary_fair_describe_p (const ZaryFairSeries *series, ZaryFairTest test)
{
  const double nearly_one = 0.999;
  double p = series->p[test];
  const char *relation = "=";

  if (p <= ZARY_FAIR_LEAST_P) {
    relation = "<";
  } else if (p > nearly_one && p < 1) {
    relation = ">";
    p = nearly_one;
  }
  /* Most p-values fall here, and line up only if 0.240 keeps its zero. */
  g_autofree char *value =
      p >= 0.1 && p < 1 ? zary_format_fixed (p, P_DIGITS) : zary_format_double (p, P_DIGITS);
  return g_strdup_printf ("p\u00a0%s\u00a0%s", relation, value);
}

char *zary_fair_describe_test_line (const ZaryFairSeries *series, ZaryFairTest test)
{
  g_autofree char *result = zary_fair_describe_result (series, test);
  g_autofree char *p = zary_fair_describe_p (series, test);

  if (series->is_unusual[test])
    return g_strdup_printf (_ ("%s; %s, which is unusual"), result, p);
  return g_strdup_printf ("%s; %s", result, p);
}
