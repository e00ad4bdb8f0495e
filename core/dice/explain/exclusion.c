/* n dice of s faces total exactly t in Σ (−1)^k·C(n, k)·C(t − sk − 1, n − 1) ways, and at most t in
 * Σ (−1)^k·C(n, k)·C(t − sk, n). */
#include "core/dice/explain/exclusion.h"

#include <glib/gi18n-lib.h>

#include "core/number/exact.h"
#include "core/number/format.h"

typedef struct {
  gint64 dice, faces;
  gint64 total; /* of the dice alone */
  gboolean exact;
} Count;

static void append_binomial (GString *formula, gint64 from, gint64 chosen)
{
  /* Without digit groups, whose commas would be mistaken for the one between the two. */
  g_string_append_printf (formula, "C(%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT ")", from, chosen);
}

static void append_term (GString *formula, const Count *count, gint64 k)
{
  gint64 places = count->total - count->faces * k - count->exact;
  gint64 cuts = count->dice - count->exact;
  g_auto (ZaryInt) term;
  mpz_init (term);
  g_auto (ZaryInt) choices;
  mpz_init (choices);
  mpz_bin_uiui (term, (gulong) places, (gulong) cuts);
  mpz_bin_uiui (choices, (gulong) count->dice, (gulong) k);
  mpz_mul (term, term, choices);
  if (k % 2 != 0)
    mpz_neg (term, term);

  g_string_append (formula, k % 2 == 0 ? "" : "−");
  append_binomial (formula, count->dice, k);
  g_string_append (formula, " × ");
  append_binomial (formula, places, cuts);
  g_string_append (formula, " = ");
  zary_steps_append_count (formula, term);
  g_string_append_c (formula, '\n');
}

static void explain_terms (ZarySteps *steps, const Count *count, mpz_srcptr ways)
{
  gint64 terms = (count->total - count->dice) / count->faces + 1;
  gint64 shown = terms <= ZARY_STEPS_MOST_TERMS ? terms : ZARY_STEPS_FIRST_TERMS;
  GString *formula = g_string_new (NULL);
  for (gint64 k = 0; k < shown; k++)
    append_term (formula, count, k);
  g_autofree char *sum = zary_format_count (ways, ZARY_LENGTH_SHORT);
  g_string_append (formula, shown < terms ? "…\n" : "");
  g_string_append_printf (formula, _ ("Together: %s"), sum);

  g_autofree char *faces = zary_format_int (count->faces);
  char *text = terms == 1
                   ? g_strdup_printf (_ ("With so low a total no die can pass %s, so there is "
                                         "nothing to take away:"),
                                      faces)
                   : g_strdup_printf (_ ("Take away the ways in which a chosen die passes %s, put "
                                         "back those in which two do, and so on:"),
                                      faces);
  zary_steps_add (steps, text, formula);
}

static void explain_unlimited (ZarySteps *steps, const Count *count)
{
  g_autofree char *total = zary_format_int (count->total);
  g_autoptr (GString) ways = g_string_new (NULL);
  append_binomial (ways, count->total - count->exact, count->dice - count->exact);
  zary_steps_add (
      steps,
      g_strdup_printf (
          count->exact ? _ ("If the dice had no highest face, they would total exactly %s in %s "
                            "ways, where C(n, k) is the number of ways to choose k things of n.")
                       : _ ("If the dice had no highest face, they would total at most %s in %s "
                            "ways, where C(n, k) is the number of ways to choose k things of n."),
          total, ways->str),
      NULL);
}

static void explain_complement (ZarySteps *steps, mpz_srcptr unfavourable)
{
  g_auto (ZaryInt) favourable;
  mpz_init (favourable);
  mpz_sub (favourable, zary_sums_get_outcomes (steps->sums), unfavourable);
  GString *formula = g_string_new (NULL);
  zary_steps_append_count (formula, zary_sums_get_outcomes (steps->sums));
  g_string_append (formula, " − ");
  zary_steps_append_count (formula, unfavourable);
  g_string_append (formula, " = ");
  zary_steps_append_count (formula, favourable);
  zary_steps_add (steps, g_strdup (_ ("All the other outcomes are favourable:")), formula);
}

void zary_explain_exclusion (ZarySteps *steps)
{
  gboolean exact = steps->test.relation == ZARY_RELATION_EXACTLY;
  gboolean by_complement = !exact && steps->first > 0;
  gint64 total = zary_sums_get_total (steps->sums, (by_complement ? steps->first : steps->end) - 1);
  Count count = { steps->plain->count, steps->plain->faces->len, total - steps->bonus, exact };
  g_auto (ZaryInt) ways;
  mpz_init (ways);
  zary_sums_count (steps->sums,
                   (ZaryDiceTest){ exact ? ZARY_RELATION_EXACTLY : ZARY_RELATION_AT_MOST, total },
                   ways);

  if (by_complement)
    zary_steps_add (steps, g_strdup (_ ("First count the outcomes that fall short of the target.")),
                    NULL);
  if (steps->bonus != 0) {
    g_autofree char *whole = zary_format_int (total);
    g_autofree char *dice = zary_format_int (count.total);
    zary_steps_add (steps,
                    g_strdup_printf (_ ("A total of %s means %s on the dice alone."), whole, dice),
                    NULL);
  }
  explain_unlimited (steps, &count);
  explain_terms (steps, &count, ways);
  if (by_complement)
    explain_complement (steps, ways);
}
