#include "core/dice/words/describe.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/runs.h"
#include "core/number/exact.h"

#define MOST_DICE_SHOWN 20

char *zary_dice_describe_condition (const ZaryDiceEntry *entry)
{
  const ZaryDiceChance *chance = entry->chance;
  return chance != NULL
             ? zary_dice_describe_long_test (chance->test, chance->target, chance->target_end)
             : NULL;
}

const char *zary_dice_describe_unit (ZaryDiceAnswer *answer)
{
  switch (zary_dice_answer_get_unit (answer)) {
  case ZARY_DICE_UNIT_TOTAL:
    return C_ ("dice", "Total");
  case ZARY_DICE_UNIT_SUCCESSES:
    return C_ ("dice", "Successes");
  case ZARY_DICE_UNIT_DIFFERENCE:
    return C_ ("dice", "Difference");
  case ZARY_DICE_UNIT_RESULT:
    return C_ ("dice", "Result");
  }
  g_assert_not_reached ();
}

const char *zary_dice_describe_chart (ZaryDiceAnswer *answer, ZaryRelation relation)
{
  static const char *const names[][ZARY_RELATION_AT_MOST + 1] = {
    [ZARY_DICE_UNIT_TOTAL] = { N_ ("Chance of each total"), N_ ("Chance of each total or more"),
                               N_ ("Chance of each total or less") },
    [ZARY_DICE_UNIT_SUCCESSES] = { N_ ("Chance of each number of successes"),
                                   N_ ("Chance of so many successes or more"),
                                   N_ ("Chance of so many successes or fewer") },
    [ZARY_DICE_UNIT_DIFFERENCE] = { N_ ("Chance of each difference"),
                                    N_ ("Chance of each difference or more"),
                                    N_ ("Chance of each difference or less") },
    [ZARY_DICE_UNIT_RESULT] = { N_ ("Chance of each result"), N_ ("Chance of each result or more"),
                                N_ ("Chance of each result or less") },
  };
  return _ (names[zary_dice_answer_get_unit (answer)][relation]);
}

static char *name_roll (const ZaryDiceEntry *entry, const char *roll)
{
  return entry->name != NULL ? g_strdup_printf ("%s (%s)", entry->name, roll) : g_strdup (roll);
}

char *zary_dice_describe_entry (const ZaryDiceEntry *entry)
{
  return name_roll (entry, zary_dice_expr_get_label (entry->expr));
}

static char *describe_totals (ZaryDiceUnit unit, const char *rolls)
{
  return g_strdup_printf (unit == ZARY_DICE_UNIT_SUCCESSES ? _ ("Successes of %s")
                          : unit == ZARY_DICE_UNIT_RESULT  ? _ ("Results of %s")
                                                           : _ ("Totals of %s"),
                          rolls);
}

/* With @as_typed, the test at its end keeps the words and names on its right. */
static char *describe_event (const ZaryDiceEntry *entry, gboolean as_typed)
{
  const char *left;
  const char *right;
  zary_dice_expr_get_sides (entry->expr, &left, &right);
  gboolean quotes = right != NULL && (as_typed || zary_dice_expr_is_opposed (entry->expr));
  g_autofree char *roll = name_roll (entry, left);
  g_autofree char *condition =
      quotes ? zary_dice_describe_comparison (entry->chance->test.relation, right)
             : zary_dice_describe_condition (entry);
  /* Translators: a roll such as "2d6", then a condition such as "at least 7". */
  return g_strdup_printf (_ ("%s gives %s"), roll, condition);
}

char *zary_dice_describe_event (const ZaryDiceEntry *entry)
{
  return describe_event (entry, FALSE);
}

static char *describe_chance (const ZaryDiceEntry *entry, gboolean as_typed)
{
  g_autofree char *event = describe_event (entry, as_typed);
  /* Translators: %s is an event, such as "2d6 gives at least 7". */
  return g_strdup_printf (_ ("Chance that %s"), event);
}

char *zary_dice_describe_question (const ZaryDiceEntry *entry)
{
  g_autofree char *roll = zary_dice_describe_entry (entry);
  g_autofree char *question = entry->chance != NULL
                                  ? describe_chance (entry, FALSE)
                                  : describe_totals (zary_dice_entry_get_unit (entry), roll);
  return zary_dice_describe_at_step (entry, question);
}

char *zary_dice_describe_step (const ZaryDiceSweep *sweep, guint step)
{
  g_autofree char *value = zary_format_int (sweep->values[step]);
  return g_strdup_printf ("%s = %s", sweep->name, value);
}

char *zary_dice_describe_at_step (const ZaryDiceEntry *entry, const char *question)
{
  const ZaryDiceSweep *sweep = zary_dice_expr_get_sweep (entry->expr);
  if (sweep == NULL)
    return g_strdup (question);
  g_autofree char *value = zary_format_int (zary_dice_expr_get_swept_value (entry->expr));
  /* Translators: a question, then a name and its value, as in "…, for n = 4". */
  return g_strdup_printf (_ ("%s, for %s = %s"), question, sweep->name, value);
}

char *zary_dice_describe_ways (mpz_srcptr ways, mpz_srcptr outcomes, ZaryLength length)
{
  g_autofree char *part = zary_format_count (ways, length);
  g_autofree char *whole = zary_format_count (outcomes, length);
  return g_strdup_printf (
      ngettext ("%s of %s outcome", "%s of %s outcomes", zary_format_plural_key (outcomes)), part,
      whole);
}

gboolean zary_dice_has_readable_ways (const ZarySums *sums)
{
  return zary_sums_get_stats (sums)->countable &&
         zary_count_is_readable (zary_sums_get_outcomes (sums));
}

static char *describe_in_full (const ZarySums *sums, ZaryDiceTest test)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  zary_sums_chance (sums, test, chance);
  double error = zary_sums_get_error (sums, test);
  g_autofree char *percent = zary_dice_describe_estimate (chance, error);
  if (error > 0)
    return g_strdup_printf (_ ("%s, an estimate"), percent);
  if (!zary_dice_has_readable_ways (sums))
    return g_steal_pointer (&percent);
  g_autofree char *ways =
      zary_dice_describe_ways (mpq_numref (chance), mpq_denref (chance), ZARY_LENGTH_SHORT);
  return g_strdup_printf ("%s, %s", percent, ways);
}

char *zary_dice_describe_result (const ZaryDiceEntry *entry)
{
  if (entry->chance != NULL)
    return describe_in_full (entry->sums, entry->chance->test);

  const ZaryDiceStats *stats = zary_sums_get_stats (entry->sums);
  g_autofree char *min = zary_format_int (stats->min);
  g_autofree char *max = zary_format_int (stats->max);
  g_autofree char *mean = zary_dice_describe_mean (stats);
  if (stats->min == stats->max)
    return g_strdup_printf (stats->cut > 0 ? _ ("Almost always %s") : _ ("Always %s"), min);
  if (stats->no_min)
    return g_strdup_printf (_ ("Mean %s"), mean);
  if (stats->no_max)
    return g_strdup_printf (_ ("From %s up, mean %s"), min, mean);
  return g_strdup_printf (_ ("From %s to %s, mean %s"), min, max, mean);
}

char *zary_dice_describe_percent (const ZaryDiceEntry *entry)
{
  return zary_dice_describe_estimate (entry->chance->probability, entry->chance->error);
}

char *zary_dice_describe_figure (const ZaryDiceEntry *entry)
{
  return entry->chance != NULL ? zary_dice_describe_percent (entry)
                               : zary_dice_describe_mean (zary_sums_get_stats (entry->sums));
}

const char *zary_dice_describe_figure_name (ZaryDiceAnswer *answer)
{
  return zary_dice_answer_get_entry (answer, 0)->chance != NULL ? _ ("Chance") : _ ("Mean");
}

char *zary_dice_describe_readout (const ZarySums *sums, ZaryDiceTest test)
{
  g_autofree char *share = describe_in_full (sums, test);
  if (test.relation >= ZARY_RELATION_COUNT) {
    g_autofree char *totals = zary_dice_describe_test (test);
    return g_strdup_printf ("%s: %s", totals, share);
  }
  g_autofree char *total = zary_format_int (test.value);
  return g_strdup_printf ("%s %s: %s", zary_dice_describe_relation (test.relation), total, share);
}

static char *list_rolls (ZaryDiceAnswer *answer, gboolean with_tests)
{
  GString *rolls = g_string_new (NULL);
  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, i);
    g_autofree char *roll = name_roll (entry, with_tests ? zary_dice_expr_get_body (entry->expr)
                                                         : zary_dice_expr_get_label (entry->expr));
    g_string_append_printf (rolls, "%s%s", i > 0 ? ", " : "", roll);
  }
  return g_string_free (rolls, FALSE);
}

static char *describe_sweep (ZaryDiceAnswer *answer, const ZaryDiceSweep *sweep)
{
  const ZaryDiceEntry *first = zary_dice_answer_get_entry (answer, 0);
  g_autofree char *rolls = list_rolls (answer, TRUE);
  g_autofree char *question = NULL;
  if (first->chance == NULL) {
    question = g_strdup_printf (_ ("Mean of %s"), rolls);
  } else if (zary_dice_answer_get_count (answer) == 1) {
    question = describe_chance (first, TRUE);
  } else if (zary_dice_expr_get_test (first->expr) != NULL) {
    question = g_strdup_printf (_ ("Chances of %s"), rolls);
  } else {
    g_autofree char *condition = zary_dice_describe_condition (first);
    question = g_strdup_printf (_ ("Chance of %s with each of %s"), condition, rolls);
  }
  g_autofree char *values = zary_runs_describe (sweep->values, sweep->count, ZARY_RUNS_AND);
  /* Translators: a question, a name, and its values, such as "1 to 3" or "2 and 5". */
  return g_strdup_printf (C_ ("several values", "%s, for %s = %s"), question, sweep->name, values);
}

char *zary_dice_describe_whole_question (ZaryDiceAnswer *answer)
{
  const ZaryDiceEntry *first = zary_dice_answer_get_entry (answer, 0);
  if (zary_dice_answer_get_sweep (answer) != NULL)
    return describe_sweep (answer, zary_dice_answer_get_sweep (answer));
  if (zary_dice_answer_get_count (answer) == 1)
    return zary_dice_describe_question (first);

  g_autofree char *rolls = list_rolls (answer, FALSE);
  if (zary_dice_answer_get_shared_condition (answer) == NULL)
    return describe_totals (zary_dice_answer_get_unit (answer), rolls);
  g_autofree char *condition = zary_dice_describe_condition (first);
  /* Translators: a condition such as "at least 7", then a list of rolls. */
  return g_strdup_printf (_ ("Chance of %s with each of %s"), condition, rolls);
}

static char *describe_briefly (const ZaryDiceEntry *entry, gboolean with_condition)
{
  g_autofree char *figure = zary_dice_describe_figure (entry);
  if (entry->chance == NULL)
    return g_strdup_printf (_ ("%s: mean %s"), entry->label, figure);
  g_autofree char *condition = zary_dice_describe_condition (entry);
  return with_condition ? g_strdup_printf ("%s, %s: %s", entry->label, condition, figure)
                        : g_strdup_printf ("%s: %s", entry->label, figure);
}

/* Its two ends. */
static char *describe_sweep_result (ZaryDiceAnswer *answer, const ZaryDiceSweep *sweep, guint index)
{
  const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, index);
  g_autofree char *first = zary_dice_describe_figure (zary_dice_answer_get_step (answer, index, 0));
  g_autofree char *last = zary_dice_describe_figure (entry);
  g_autofree char *from = zary_format_int (sweep->values[0]);
  g_autofree char *to = zary_format_int (sweep->values[sweep->count - 1]);
  if (zary_dice_answer_get_count (answer) > 1)
    return g_strdup_printf ("%s: %s → %s", entry->label, first, last);
  if (sweep->count == 1)
    return g_steal_pointer (&last);
  /* Translators: "From 16.67 % at n = 1 to 83.85 % at n = 10" */
  return g_strdup_printf (_ ("From %s at %s = %s to %s at %s = %s"), first, sweep->name, from, last,
                          sweep->name, to);
}

char *zary_dice_describe_duel_end (ZaryDiceAnswer *answer, ZaryDuelEnd end)
{
  if (end == ZARY_DUEL_TIES)
    return g_strdup (_ ("Equal totals"));
  const ZaryDiceEntry *higher = zary_dice_answer_get_entry (answer, end == ZARY_DUEL_BEATS ? 0 : 1);
  return g_strdup_printf (_ ("%s is higher"), higher->label);
}

char *zary_dice_describe_whole_result (ZaryDiceAnswer *answer)
{
  guint count = zary_dice_answer_get_count (answer);
  const ZaryDiceSweep *sweep = zary_dice_answer_get_sweep (answer);
  if (count == 1 && sweep == NULL)
    return zary_dice_describe_result (zary_dice_answer_get_entry (answer, 0));

  const ZaryDiceChance *shared = zary_dice_answer_get_shared_condition (answer);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *part =
        sweep != NULL ? describe_sweep_result (answer, sweep, i)
                      : describe_briefly (zary_dice_answer_get_entry (answer, i), shared == NULL);
    g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", part);
  }
  const ZaryDiceDuel *duel = zary_dice_answer_get_duel (answer);
  for (ZaryDuelEnd end = 0; duel != NULL && end < ZARY_DUEL_END_COUNT; end++) {
    g_autofree char *name = zary_dice_describe_duel_end (answer, end);
    g_autofree char *percent = zary_dice_describe_estimate (duel->chances[end], duel->error);
    g_string_append_printf (text, ". %s: %s", name, percent);
  }
  return g_string_free (text, FALSE);
}

char *zary_dice_describe_last_roll (const ZarySimulation *simulation)
{
  if (zary_simulation_get_rolls (simulation) == 0)
    return NULL;

  gsize count;
  const ZaryRolledDie *dice = zary_simulation_get_last_dice (simulation, &count);
  g_autoptr (GString) text = g_string_new (NULL);
  for (gsize i = 0; i < MIN (count, MOST_DICE_SHOWN); i++) {
    g_autofree char *value = zary_format_int (dice[i].value);
    g_string_append (text, i > 0 ? ", " : "");
    g_string_append_printf (text, dice[i].dropped ? "(%s)" : "%s", value);
  }
  if (count > 0)
    g_string_append (text, count > MOST_DICE_SHOWN ? ", … → " : " → ");
  g_autofree char *total = zary_format_int (zary_simulation_get_last_total (simulation));
  g_string_append (text, total);
  return g_strdup_printf (_ ("Last roll: %s"), text->str);
}

char *zary_dice_describe_simulation (const ZarySimulation *simulation, const ZaryDiceEntry *entry)
{
  guint64 rolls = zary_simulation_get_rolls (simulation);
  g_autofree char *all = zary_format_int ((gint64) rolls);
  if (entry->chance == NULL || rolls == 0)
    return g_strdup_printf (ngettext ("%s simulated roll", "%s simulated rolls", rolls), all);

  guint64 passed = zary_simulation_count (simulation, entry->chance->test);
  g_autofree char *some = zary_format_int ((gint64) passed);
  g_autofree char *condition = zary_dice_describe_condition (entry);
  g_autofree char *percent = zary_format_percent_of (passed, rolls);
  /* Translators: "100 rolls: 27 gave at least 15 (27 %)". The plural follows the first number. */
  return g_strdup_printf (ngettext ("%s roll: %s gave %s (%s)", "%s rolls: %s gave %s (%s)", rolls),
                          all, some, condition, percent);
}

char *zary_dice_describe_contest (const ZarySimulation *contest, const ZaryDiceEntry *entry)
{
  guint64 rolls = zary_simulation_get_rolls (contest);
  g_autofree char *all = zary_format_int ((gint64) rolls);
  g_autofree char *wins = zary_format_int ((gint64) zary_simulation_get_wins (contest));
  g_autofree char *percent = zary_format_percent_of (zary_simulation_get_wins (contest), rolls);
  g_autofree char *last = zary_format_int (zary_simulation_get_last_total (contest));
  g_autofree char *rival = zary_format_int (zary_simulation_get_rival_total (contest));
  /* Translators: "100 rolls: 2d6 was higher in 55 (55 %)". The plural follows the first number. */
  g_autofree char *tally = g_strdup_printf (
      ngettext ("%s roll: %s was higher in %s (%s)", "%s rolls: %s was higher in %s (%s)", rolls),
      all, entry->label, wins, percent);
  g_autofree char *latest = g_strdup_printf (_ ("Last roll: %s against %s"), last, rival);

  return g_strjoin ("\n", tally, latest, NULL);
}
