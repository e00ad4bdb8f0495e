#include <math.h>
#include <mpfr.h>

#include "core/fair/stats/statistics.h"
#include "core/fair/words/describe.h"
#include "core/number/exact.h"
#include "tests/support/support.h"

static void assert_close (double value, double expected)
{
  g_assert_cmpfloat_with_epsilon (value / expected, 1, 1e-11);
}

static double share_of_all_sequences (mpz_srcptr ways, guint rolls)
{
  g_auto (ZaryRatio) share;
  mpq_init (share);
  mpz_set (mpq_numref (share), ways);
  mpz_ui_pow_ui (mpq_denref (share), 6, rolls);
  return mpq_get_d (share);
}

static void count_sequences (mpz_ptr ways, guint rolls, guint doubles)
{
  g_auto (ZaryInt) places;
  mpz_init (places);
  mpz_bin_uiui (places, rolls, doubles);
  mpz_ui_pow_ui (ways, 5, rolls - doubles);
  mpz_mul (ways, ways, places);
}

static double naive_doubles_p (guint rolls, guint doubles)
{
  g_auto (ZaryInt) seen;
  mpz_init (seen);
  g_auto (ZaryInt) ways;
  mpz_init (ways);
  g_auto (ZaryInt) sum;
  mpz_init (sum);

  count_sequences (seen, rolls, doubles);
  for (guint other = 0; other <= rolls; other++) {
    count_sequences (ways, rolls, other);
    if (mpz_cmp (ways, seen) <= 0)
      mpz_add (sum, sum, ways);
  }
  return share_of_all_sequences (sum, rolls);
}

static void test_doubles_match_exact_sums (void)
{
  /* This takes in the ties: at 5, 11, 17... rolls two counts are equally likely. */
  for (guint rolls = 1; rolls <= 60; rolls++)
    for (guint doubles = 0; doubles <= rolls; doubles++)
      assert_close (zary_fair_doubles_p (rolls, doubles), naive_doubles_p (rolls, doubles));

  for (guint i = 0; i < 30; i++) {
    guint rolls = g_test_rand_int_range (300, 2000);
    guint doubles = g_test_rand_int_range (0, (int) rolls / 3);
    assert_close (zary_fair_doubles_p (rolls, doubles), naive_doubles_p (rolls, doubles));
  }
}

/* Counts the sequences that end in each length of run, none having reached @length. */
static double naive_run_p (guint rolls, guint length)
{
  g_autofree double *ending = g_new0 (double, length);
  double reached = 0;

  ending[0] = 1;
  for (guint roll = 0; roll < rolls; roll++) {
    double broken = 0;
    for (guint run = 0; run < length; run++)
      broken += ending[run] * 5 / 6;
    reached += ending[length - 1] / 6;
    for (guint run = length - 1; run > 0; run--)
      ending[run] = ending[run - 1] / 6;
    ending[0] = broken;
  }
  return reached;
}

static void test_runs_match_the_chain (void)
{
  assert_close (zary_fair_run_p (3, 2), 11.0 / 216);
  for (guint i = 0; i < 300; i++) {
    guint rolls = g_test_rand_int_range (1, i % 2 ? 20 : 3000);
    guint length = g_test_rand_int_range (1, (int) MIN (rolls, 12) + 1);
    assert_close (zary_fair_run_p (rolls, length), naive_run_p (rolls, length));
  }
}

static void test_chi_square_matches_the_gamma_function (void)
{
  mpfr_t shape;
  mpfr_t tail;
  mpfr_inits2 (100, shape, tail, NULL);

  for (guint i = 0; i < 30; i++) {
    double chi_square = g_test_rand_double_range (0.01, i % 2 ? 20 : 1200);
    mpfr_set_d (shape, 2.5, MPFR_RNDN);
    mpfr_set_d (tail, chi_square / 2, MPFR_RNDN);
    mpfr_gamma_inc (tail, shape, tail, MPFR_RNDN);
    assert_close (zary_fair_chi_square_p (chi_square), mpfr_get_d (tail, MPFR_RNDN) / tgamma (2.5));
  }
  mpfr_clears (shape, tail, NULL);
}

static void assert_p_reads (double p, const char *expected)
{
  ZaryFairSeries series = { .p = { p } };
  g_autofree char *text = zary_fair_describe_p (&series, 0);
  g_assert_cmpstr (text, ==, expected);
}

static void test_nothing_is_rounded_to_certainty (void)
{
  const char *tiny = "p\u00a0<\u00a01×10⁻³⁰⁰";

  assert_p_reads (zary_fair_chi_square_p (1e7), tiny);
  assert_p_reads (zary_fair_doubles_p (1000000, 1000000), tiny);
  assert_p_reads (zary_fair_doubles_p (1000000, 0), tiny);
  assert_p_reads (zary_fair_run_p (1000000, 1000000), tiny);
  assert_p_reads (zary_fair_run_p (1000000, 2), "p\u00a0>\u00a00.999");
  assert_p_reads (zary_fair_run_p (10, 0), "p\u00a0=\u00a01");
}

static void add_rolls (ZaryFairTally *tally, guint count, guint8 first, guint8 second)
{
  for (guint i = 0; i < count; i++)
    zary_fair_tally_add (tally, (ZaryFairRoll){ first, second });
}

static ZaryFairFindings judge (const ZaryFairRecord *record)
{
  ZaryFairFindings findings;
  g_assert_true (zary_fair_judge (&findings, record, NULL, NULL));
  return findings;
}

static void test_verdict_needs_thirty_rolls (void)
{
  ZaryFairRecord record = { 0 };

  add_rolls (&record.tally, 29, 6, 6);
  g_assert_cmpint (judge (&record).verdict, ==, ZARY_FAIR_TOO_FEW);
  add_rolls (&record.tally, 1, 6, 6);
  g_assert_cmpint (judge (&record).verdict, ==, ZARY_FAIR_UNUSUAL);
}

static void add_every_roll (ZaryFairTally *tally, guint times)
{
  for (guint8 first = 1; first <= ZARY_FAIR_FACES; first++)
    for (guint8 second = 1; second <= ZARY_FAIR_FACES; second++)
      tally->counts[first - 1][second - 1] += times;
  tally->longest_doubles = 1;
}

static void test_verdict_allows_for_the_number_of_tests (void)
{
  ZaryFairRecord record = { 0 };

  /* Six doubles running in 108 rolls: p = 0.0018, between 0.01 / 9 and 0.01 / 3. */
  add_every_roll (&record.tally, 3);
  record.tally.longest_doubles = 6;
  g_assert_cmpint (judge (&record).verdict, ==, ZARY_FAIR_UNUSUAL);

  record.player_count = 3;
  add_every_roll (&record.players[0].tally, 1);
  add_every_roll (&record.players[1].tally, 1);
  add_rolls (&record.players[2].tally, 3, 6, 6);
  g_assert_cmpuint (judge (&record).tests, ==, 9);
  g_assert_cmpint (judge (&record).verdict, ==, ZARY_FAIR_CONSISTENT);

  record.players[1].tally.longest_doubles = 6;
  g_assert_cmpint (judge (&record).verdict, ==, ZARY_FAIR_UNUSUAL);
  g_assert_cmpint (judge (&record).series[0].verdict, ==, ZARY_FAIR_CONSISTENT);
}

static void test_ordered_dice_fold_the_table (void)
{
  ZaryFairTally tally = { 0 };
  ZaryFairCell cells[ZARY_FAIR_MAX_CELLS];

  add_rolls (&tally, 6, 1, 1);
  g_assert_false (zary_fair_tally_is_ordered (&tally));
  add_rolls (&tally, 30, 1, 2);
  g_assert_true (zary_fair_tally_is_ordered (&tally));

  g_assert_cmpuint (zary_fair_tally_list_cells (&tally, TRUE, cells), ==, 21);
  assert_close (cells[0].expected, 1);
  assert_close (cells[1].expected, 2);
  g_assert_cmpuint (cells[1].seen, ==, 30);

  add_rolls (&tally, 1, 6, 5);
  g_assert_false (zary_fair_tally_is_ordered (&tally));
}

static void test_usual_band (void)
{
  ZaryFairTally tally = { 0 };

  add_rolls (&tally, 3, 1, 2);
  g_assert_cmpfloat (zary_fair_tally_find_usual_band (&tally).low, ==, 0);

  /* 180 dice: a mean of 30 and a variance of 25. */
  add_rolls (&tally, 87, 1, 2);
  assert_close (zary_fair_tally_find_usual_band (&tally).low, 20);
  assert_close (zary_fair_tally_find_usual_band (&tally).high, 40);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fair/statistics/doubles", test_doubles_match_exact_sums);
  g_test_add_func ("/fair/statistics/runs", test_runs_match_the_chain);
  g_test_add_func ("/fair/statistics/chi-square", test_chi_square_matches_the_gamma_function);
  g_test_add_func ("/fair/statistics/no-certainty", test_nothing_is_rounded_to_certainty);
  g_test_add_func ("/fair/verdict/thirty-rolls", test_verdict_needs_thirty_rolls);
  g_test_add_func ("/fair/verdict/number-of-tests", test_verdict_allows_for_the_number_of_tests);
  g_test_add_func ("/fair/tally/folding", test_ordered_dice_fold_the_table);
  g_test_add_func ("/fair/tally/usual-band", test_usual_band);
  return g_test_run ();
}
