#include "core/fair/words/describe.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/fair/stats/statistics.h"
#include "core/number/format.h"

#define P_DIGITS 3

static char *describe_rolls_read (const ZaryFairRecord *record)
{
  guint rolls = zary_fair_tally_count_rolls (&record->tally);
  g_autofree char *count = zary_format_int (rolls);

  if (record->layout == ZARY_FAIR_LAYOUT_MATCH)
    return g_strdup_printf (
        ngettext ("Read %s roll from a match file.", "Read %s rolls from a match file.", rolls),
        count);
  if (record->columns != NULL)
    return g_strdup_printf (ngettext ("Read %s roll from a table (columns: %s).",
                                      "Read %s rolls from a table (columns: %s).", rolls),
                            count, record->columns);
  return g_strdup_printf (
      ngettext ("Read %s roll from a list.", "Read %s rolls from a list.", rolls), count);
}

static void append_openings (GString *text, guint openings)
{
  g_autofree char *count = zary_format_int (openings);

  g_string_append_c (text, '\n');
  g_string_append_printf (text,
                          ngettext ("Left out %s opening roll, which cannot be a double.",
                                    "Left out %s opening rolls, which cannot be doubles.",
                                    openings),
                          count);
}

static void append_skipped (GString *text, const ZaryFairRecord *record)
{
  g_autofree char *count = zary_format_int (record->skipped_lines);
  g_autoptr (GString) examples = g_string_new (NULL);

  for (guint i = 0; i < record->example_count; i++) {
    g_string_append (examples, i > 0 ? ", " : "");
    g_string_append_printf (examples, _ ("“%s” (line %u)"), record->examples[i].text,
                            record->examples[i].line);
  }
  g_string_append (examples, record->skipped_lines > record->example_count ? "…" : ".");

  g_string_append_c (text, '\n');
  g_string_append_printf (
      text, ngettext ("Skipped %s line: %s", "Skipped %s lines: %s", record->skipped_lines), count,
      examples->str);
}

char *zary_fair_describe_reading (const ZaryFairRecord *record)
{
  g_autofree char *rolls = describe_rolls_read (record);
  GString *text = g_string_new (rolls);

  if (record->opening_rolls > 0)
    append_openings (text, record->opening_rolls);
  if (record->skipped_lines > 0)
    append_skipped (text, record);
  if (record->too_many_players) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, _ ("With more than %d names, players are not tested one by one."),
                            ZARY_FAIR_MAX_PLAYERS);
  }
  return g_string_free (text, FALSE);
}

char *zary_fair_describe_long_record (const char *source)
{
  if (source == NULL)
    return g_strdup (_ ("This record is too long to edit here, so only its counts are kept."));
  return g_strdup_printf (_ ("“%s” is too long to edit here, so only its counts are kept."),
                          source);
}

const char *zary_fair_describe_verdict (ZaryFairVerdict verdict)
{
  static const char *const verdicts[] = {
    [ZARY_FAIR_TOO_FEW] = N_ ("Too few rolls to judge"),
    [ZARY_FAIR_CONSISTENT] = N_ ("Consistent with fair dice"),
    [ZARY_FAIR_UNUSUAL] = N_ ("Unusual for fair dice"),
  };
  return _ (verdicts[verdict]);
}

const char *zary_fair_describe_test (ZaryFairTest test)
{
  static const char *const names[ZARY_FAIR_TEST_COUNT] = {
    [ZARY_FAIR_TEST_FACES] = NC_ ("test of dice", "Faces"),
    [ZARY_FAIR_TEST_DOUBLES] = NC_ ("test of dice", "Doubles"),
    [ZARY_FAIR_TEST_RUN] = NC_ ("test of dice", "Longest run of doubles"),
  };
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
      g_autofree char *name = g_utf8_strdown (zary_fair_describe_test (test), -1);
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
      if (series->player != NULL)
        g_string_append_printf (list, " (%s)", series->player);
    }
  }
  return g_string_free (list, FALSE);
}

char *zary_fair_describe_grounds (const ZaryFairFindings *findings)
{
  if (findings->verdict == ZARY_FAIR_TOO_FEW)
    return g_strdup_printf (_ ("A verdict needs at least %d rolls, and a slight bias takes "
                               "hundreds to show."),
                            ZARY_FAIR_MIN_ROLLS);

  g_autofree char *alarms = zary_format_double (ZARY_FAIR_FALSE_ALARMS, P_DIGITS);
  g_autofree char *threshold = zary_format_double (findings->threshold, P_DIGITS);
  g_autofree char *limit = g_strdup_printf (
      ngettext ("%s (%s divided by %u test)", "%s (%s divided by %u tests)", findings->tests),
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

const char *zary_fair_describe_method (void)
{
  return _ (
      "A p-value is the chance that fair dice give something at least this odd. It is not the "
      "chance that your dice are fair.\n\n"
      "Faces: χ² adds up how far the six counts lie from equal, with five degrees of "
      "freedom.\n\n"
      "Doubles: one roll in six should be a double. Too few count as much as too many.\n\n"
      "Longest run: the chance of a run this long anywhere in a record of this size.\n\n"
      "The more tests are made, the sooner one looks odd by luck. So the limit of 0.01 is "
      "divided by their number: three for the whole record, and three for each player with "
      "enough rolls.");
}

const char *zary_fair_describe_owner (const ZaryFairSeries *series)
{
  return series->player != NULL ? series->player : _ ("Whole record");
}

char *zary_fair_describe_series (const ZaryFairSeries *series)
{
  g_autofree char *count = zary_format_int (series->rolls);

  /* Translators: the first %s is a player's name, or “Whole record”. */
  return g_strdup_printf (ngettext ("%s: %s roll", "%s: %s rolls", series->rolls),
                          zary_fair_describe_owner (series), count);
}

char *zary_fair_describe_expected (double count)
{
  gboolean is_whole = count >= 1000 || fabs (count - round (count)) < 1e-9;
  return is_whole ? zary_format_int (llround (count))
                  : zary_format_fixed (count, count < 1 ? 2 : 1);
}

char *zary_fair_describe_faces (const ZaryFairSeries *series)
{
  g_autoptr (GString) counts = g_string_new (NULL);
  g_autofree char *expected =
      zary_fair_describe_expected (zary_fair_tally_expect_face (series->tally));

  for (guint face = 1; face <= ZARY_FAIR_FACES; face++) {
    g_autofree char *count = zary_format_int (zary_fair_tally_count_face (series->tally, face));
    g_string_append_printf (counts, "%s%s", face > 1 ? " · " : "", count);
  }
  return g_strdup_printf (_ ("Ones to sixes: %s (%s expected of each)"), counts->str, expected);
}

static char *describe_chi_square (const ZaryFairSeries *series)
{
  g_autofree char *value = zary_format_fixed (series->chi_square, 2);
  return g_strdup_printf ("χ² = %s", value);
}

static char *describe_doubles (const ZaryFairTally *tally)
{
  g_autofree char *seen = zary_format_int (zary_fair_tally_count_doubles (tally));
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
    return describe_chi_square (series);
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
  return g_strdup_printf ("%s: %s", zary_fair_describe_test (test), finding);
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
  g_autofree char *value = zary_format_double (p, P_DIGITS);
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
