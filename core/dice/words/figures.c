#include "core/dice/words/figures.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "core/dice/words/runs.h"
#include "core/number/exact.h"

#define DEVIATION_DIGITS 4
#define FULL_DIGITS 15

static void figure_free (gpointer data)
{
  ZaryDiceFigure *figure = data;
  g_free (figure->name);
  g_free (figure->value);
  g_free (figure->full);
  g_free (figure);
}

static GPtrArray *figures_new (void)
{
  return g_ptr_array_new_with_free_func (figure_free);
}

/* Takes @value and @full, which may be NULL for the same. */
static ZaryDiceFigure *add (GPtrArray *figures, const char *id, const char *name, char *value,
                            char *full)
{
  ZaryDiceFigure *figure = g_new (ZaryDiceFigure, 1);
  *figure = (ZaryDiceFigure){ id, g_strdup (name), value };
  figure->full = full != NULL ? full : g_strdup (value);
  g_ptr_array_add (figures, figure);
  return figure;
}

static void add_count (GPtrArray *figures, const char *id, const char *name, mpz_srcptr count)
{
  add (figures, id, name, zary_format_count (count, ZARY_LENGTH_SHORT),
       zary_format_count (count, ZARY_LENGTH_FULL));
}

static void add_rounded (GPtrArray *figures, const char *id, const char *name, char *value,
                         mpq_srcptr fraction, gboolean exact)
{
  add (figures, id, name, value, exact ? zary_format_fraction (fraction, ZARY_LENGTH_FULL) : NULL)
      ->rounded = TRUE;
}

GPtrArray *zary_dice_describe_chance (const ZaryDiceEntry *entry)
{
  GPtrArray *figures = figures_new ();
  gboolean countable = zary_dice_entry_has_outcomes (entry);
  if (entry->chance != NULL && entry->chance->error > 0) {
    add (figures, "percent", _ ("Estimate"), zary_dice_describe_percent (entry), NULL)->rounded =
        TRUE;
  } else if (entry->chance != NULL) {
    mpq_srcptr chance = entry->chance->probability;
    add (figures, "percent", _ ("Percent"), zary_format_percent (chance), NULL)->rounded = TRUE;
    if (mpz_cmp_ui (mpq_denref (chance), 1) != 0) {
      add (figures, "decimal", _ ("Decimal"), zary_format_chance (chance), NULL)->rounded = TRUE;
      add (figures, "probability", _ ("Fraction"), zary_format_fraction (chance, ZARY_LENGTH_SHORT),
           zary_format_fraction (chance, ZARY_LENGTH_FULL));
    }
    char *one_in = zary_format_one_in (chance);
    if (one_in != NULL)
      add (figures, "one-in", _ ("Odds"), one_in, NULL);
    if (countable)
      add_count (figures, "favourable", _ ("Favourable outcomes"), entry->chance->favourable);
  }
  if (countable)
    add_count (figures, "outcomes", _ ("All outcomes"), zary_sums_get_outcomes (entry->sums));
  return figures;
}

/* Where two totals share the middle, the median is halfway between them. */
static char *describe_median (const ZaryDiceStats *stats)
{
  gint64 twice = stats->median_low + stats->median_high;
  if (twice % 2 == 0)
    return zary_format_int (twice / 2);
  g_auto (ZaryRatio) median;
  mpq_init (median);
  mpq_set_si (median, twice, 2);
  return zary_format_decimal (median, FULL_DIGITS + 1);
}

GPtrArray *zary_dice_describe_stats (const ZaryDiceEntry *entry)
{
  const ZaryDiceStats *stats = zary_sums_get_stats (entry->sums);
  GPtrArray *figures = figures_new ();
  add_rounded (figures, "mean", _ ("Mean"), zary_dice_describe_mean (stats), stats->mean,
               stats->cut == 0);
  ZaryDiceFigure *deviation =
      add (figures, "deviation", _ ("Standard deviation"),
           zary_format_decimal (stats->deviation, DEVIATION_DIGITS),
           stats->cut == 0 ? zary_format_decimal (stats->deviation, FULL_DIGITS) : NULL);
  deviation->rounded = TRUE;
  add (figures, "median", _ ("Median"), describe_median (stats), NULL);
  add (figures, "modes", stats->mode_count == 1 ? _ ("Mode") : _ ("Modes"),
       zary_runs_describe (stats->modes, stats->mode_count, ZARY_RUNS_AND), NULL);
  add (figures, "range",
       zary_dice_entry_get_unit (entry) == ZARY_DICE_UNIT_TOTAL
           ? _ ("Range")
           : C_ ("of what is not a total", "Range"),
       zary_dice_describe_span (stats), NULL);
  return figures;
}

GPtrArray *zary_dice_describe_duel (ZaryDiceAnswer *answer)
{
  GPtrArray *figures = figures_new ();
  const ZaryDiceDuel *duel = zary_dice_answer_get_duel (answer);
  for (ZaryDuelEnd end = 0; duel != NULL && end < ZARY_DUEL_END_COUNT; end++) {
    g_autofree char *name = zary_dice_describe_duel_end (answer, end);
    add_rounded (figures, zary_duel_end_get_id (end), name,
                 zary_dice_describe_estimate (duel->chances[end], duel->error), duel->chances[end],
                 duel->error == 0);
  }
  return figures;
}
