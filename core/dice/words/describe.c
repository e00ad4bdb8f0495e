#include "core/dice/words/describe.h"

#include <glib/gi18n-lib.h>

#include "core/number/exact.h"

#define MEAN_DIGITS 4
#define MOST_DICE_SHOWN 20

const char *zary_dice_describe_relation (ZaryRelation relation)
{
  static const char *const names[ZARY_RELATION_COUNT] = {
    [ZARY_RELATION_EXACTLY] = N_ ("Exactly"),     [ZARY_RELATION_AT_LEAST] = N_ ("At least"),
    [ZARY_RELATION_AT_MOST] = N_ ("At most"),     [ZARY_RELATION_MORE_THAN] = N_ ("More than"),
    [ZARY_RELATION_LESS_THAN] = N_ ("Less than"),
  };
  return _ (names[relation]);
}

char *zary_dice_describe_comparison (ZaryRelation relation, mpz_srcptr target)
{
  g_autofree char *number = zary_format_count (target, ZARY_LENGTH_SHORT);
  switch (relation) {
  case ZARY_RELATION_EXACTLY:
    return g_strdup_printf (_ ("exactly %s"), number);
  case ZARY_RELATION_AT_LEAST:
    return g_strdup_printf (_ ("at least %s"), number);
  case ZARY_RELATION_AT_MOST:
    return g_strdup_printf (_ ("at most %s"), number);
  case ZARY_RELATION_MORE_THAN:
    return g_strdup_printf (_ ("more than %s"), number);
  case ZARY_RELATION_LESS_THAN:
    return g_strdup_printf (_ ("less than %s"), number);
  }
  g_assert_not_reached ();
}

char *zary_dice_describe_test (ZaryDiceTest test)
{
  g_auto (ZaryInt) value;
  mpz_init_set_si (value, test.value);
  return zary_dice_describe_comparison (test.relation, value);
}

char *zary_dice_describe_condition (const ZaryDiceEntry *entry)
{
  const ZaryDiceChance *chance = entry->chance;
  return chance != NULL ? zary_dice_describe_comparison (chance->test.relation, chance->target)
                        : NULL;
}

char *zary_dice_describe_entry (const ZaryDiceEntry *entry)
{
  const char *roll = zary_dice_expr_get_roll_text (entry->expr);
  return entry->name != NULL ? g_strdup_printf ("%s (%s)", entry->name, roll) : g_strdup (roll);
}

char *zary_dice_describe_question (const ZaryDiceEntry *entry)
{
  g_autofree char *roll = zary_dice_describe_entry (entry);
  g_autofree char *condition = zary_dice_describe_condition (entry);
  if (condition == NULL)
    return g_strdup_printf (_ ("Totals of %s"), roll);
  /* Translators: a roll such as "2d6", then a condition such as "at least 7". */
  return g_strdup_printf (_ ("Chance that %s gives %s"), roll, condition);
}

char *zary_dice_describe_ways (mpz_srcptr ways, mpz_srcptr outcomes, ZaryLength length)
{
  g_autofree char *part = zary_format_count (ways, length);
  g_autofree char *whole = zary_format_count (outcomes, length);
  return g_strdup_printf (
      ngettext ("%s of %s outcome", "%s of %s outcomes", zary_format_plural_key (outcomes)), part,
      whole);
}

static char *describe_share (const ZarySums *sums, ZaryDiceTest test)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  zary_sums_chance (sums, test, chance);
  g_autofree char *percent = zary_format_percent (chance);
  g_autofree char *ways =
      zary_dice_describe_ways (mpq_numref (chance), mpq_denref (chance), ZARY_LENGTH_SHORT);
  return g_strdup_printf ("%s, %s", percent, ways);
}

char *zary_dice_describe_result (const ZaryDiceEntry *entry)
{
  if (entry->chance != NULL)
    return describe_share (entry->sums, entry->chance->test);

  const ZaryDiceStats *stats = zary_sums_get_stats (entry->sums);
  g_autofree char *min = zary_format_int (stats->min);
  g_autofree char *max = zary_format_int (stats->max);
  g_autofree char *mean = zary_dice_describe_mean (stats);
  if (stats->min == stats->max)
    return g_strdup_printf (_ ("Always %s"), min);
  return g_strdup_printf (_ ("From %s to %s, mean %s"), min, max, mean);
}

char *zary_dice_describe_mean (const ZaryDiceStats *stats)
{
  /* However large the totals, the mean keeps its whole part and one decimal. */
  guint digits = 2;
  for (gint64 whole = (gint64) mpq_get_d (stats->mean) / 10; whole != 0; whole /= 10)
    digits++;
  return zary_format_decimal (stats->mean, MAX (digits, MEAN_DIGITS));
}

char *zary_dice_describe_readout (const ZarySums *sums, ZaryDiceTest test)
{
  g_autofree char *total = zary_format_int (test.value);
  g_autofree char *share = describe_share (sums, test);
  return g_strdup_printf ("%s %s: %s", zary_dice_describe_relation (test.relation), total, share);
}

char *zary_dice_describe_whole_question (ZaryDiceAnswer *answer)
{
  guint count = zary_dice_answer_get_count (answer);
  if (count == 1)
    return zary_dice_describe_question (zary_dice_answer_get_entry (answer, 0));

  g_autoptr (GString) rolls = g_string_new (NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *roll = zary_dice_describe_entry (zary_dice_answer_get_entry (answer, i));
    g_string_append_printf (rolls, "%s%s", i > 0 ? ", " : "", roll);
  }
  const ZaryDiceChance *shared = zary_dice_answer_get_shared_condition (answer);
  if (shared == NULL)
    return g_strdup_printf (_ ("Totals of %s"), rolls->str);
  g_autofree char *condition =
      zary_dice_describe_comparison (shared->test.relation, shared->target);
  /* Translators: a condition such as "at least 7", then a list of rolls. */
  return g_strdup_printf (_ ("Chance of %s with each of %s"), condition, rolls->str);
}

static char *describe_briefly (const ZaryDiceEntry *entry, gboolean with_condition)
{
  if (entry->chance == NULL) {
    g_autofree char *mean = zary_dice_describe_mean (zary_sums_get_stats (entry->sums));
    return g_strdup_printf (_ ("%s: mean %s"), entry->label, mean);
  }
  g_autofree char *percent = zary_format_percent (entry->chance->probability);
  g_autofree char *condition = zary_dice_describe_condition (entry);
  return with_condition ? g_strdup_printf ("%s, %s: %s", entry->label, condition, percent)
                        : g_strdup_printf ("%s: %s", entry->label, percent);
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
  if (count == 1)
    return zary_dice_describe_result (zary_dice_answer_get_entry (answer, 0));

  const ZaryDiceChance *shared = zary_dice_answer_get_shared_condition (answer);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *part =
        describe_briefly (zary_dice_answer_get_entry (answer, i), shared == NULL);
    g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", part);
  }
  const ZaryDiceDuel *duel = zary_dice_answer_get_duel (answer);
  for (ZaryDuelEnd end = 0; duel != NULL && end < ZARY_DUEL_END_COUNT; end++) {
    g_autofree char *name = zary_dice_describe_duel_end (answer, end);
    g_autofree char *percent = zary_format_percent (duel->chances[end]);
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
