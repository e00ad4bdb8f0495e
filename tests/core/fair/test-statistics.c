#include <math.h>
#include <mpfr.h>

#include "core/fair/stats/spread.h"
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
      assert_close (zary_fair_doubles_p (6, rolls, doubles), naive_doubles_p (rolls, doubles));

  for (guint i = 0; i < 30; i++) {
    guint rolls = g_test_rand_int_range (300, 2000);
    guint doubles = g_test_rand_int_range (0, (int) rolls / 3);
    assert_close (zary_fair_doubles_p (6, rolls, doubles), naive_doubles_p (rolls, doubles));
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
  assert_close (zary_fair_run_p (6, 3, 2), 11.0 / 216);
  for (guint i = 0; i < 300; i++) {
    guint rolls = g_test_rand_int_range (1, i % 2 ? 20 : 3000);
    guint length = g_test_rand_int_range (1, (int) MIN (rolls, 12) + 1);
    assert_close (zary_fair_run_p (6, rolls, length), naive_run_p (rolls, length));
  }
}

static void test_chi_square_matches_the_gamma_function (void)
{
  mpfr_t shape;
  mpfr_t tail;
  mpfr_inits2 (100, shape, tail, NULL);

  for (guint i = 0; i < 30; i++) {
    guint freedom = i % 3 == 0 ? 5 : g_test_rand_int_range (1, 300);
    double chi_square = g_test_rand_double_range (0.01, i % 2 ? 4 * freedom : 1200);
    mpfr_set_d (shape, freedom / 2.0, MPFR_RNDN);
    mpfr_set_d (tail, chi_square / 2, MPFR_RNDN);
    mpfr_gamma_inc (tail, shape, tail, MPFR_RNDN);
    assert_close (zary_fair_chi_square_p (chi_square, freedom),
                  mpfr_get_d (tail, MPFR_RNDN) / tgamma (freedom / 2.0));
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

  assert_p_reads (zary_fair_chi_square_p (1e7, 5), tiny);
  assert_p_reads (zary_fair_doubles_p (6, 1000000, 1000000), tiny);
  assert_p_reads (zary_fair_doubles_p (6, 1000000, 0), tiny);
  assert_p_reads (zary_fair_run_p (6, 1000000, 1000000), tiny);
  assert_p_reads (zary_fair_run_p (6, 1000000, 2), "p\u00a0>\u00a00.999");
  assert_p_reads (zary_fair_run_p (6, 10, 0), "p\u00a0=\u00a01");
}

static void add_rolls (ZaryFairTally *tally, guint count, guint8 first, guint8 second)
{
  zary_fair_tally_add (tally, (ZaryFairOutcome[]){ first - 1, second - 1 }, count);
}

static ZaryFairRecord *make_record (const char *dice, gboolean die_by_die)
{
  ZaryFairRecord *record = zary_fair_record_new ();

  g_assert_true (zary_fair_dice_parse (&record->dice, dice, NULL, NULL));
  if (die_by_die)
    g_clear_pointer (&record->dice.sums, zary_sums_unref);
  return record;
}

static ZaryFairFindings judge (const ZaryFairRecord *record)
{
  ZaryFairFindings findings;
  g_assert_true (zary_fair_judge (&findings, record, NULL, NULL));
  return findings;
}

static void test_verdict_needs_thirty_rolls (void)
{
  g_autoptr (ZaryFairRecord) record = make_record ("2d6", TRUE);

  add_rolls (&record->tally, 29, 6, 6);
  g_assert_cmpint (judge (record).verdict, ==, ZARY_FAIR_TOO_FEW);
  add_rolls (&record->tally, 1, 6, 6);
  g_assert_cmpint (judge (record).verdict, ==, ZARY_FAIR_UNUSUAL);
  g_assert_cmpuint (judge (record).tests, ==, 3);
  record->is_tallied = TRUE;
  g_assert_cmpuint (judge (record).tests, ==, 2);
}

static void add_every_roll (ZaryFairTally *tally, guint times)
{
  for (guint8 first = 1; first <= ZARY_FAIR_CUBE_SIDES; first++)
    for (guint8 second = 1; second <= ZARY_FAIR_CUBE_SIDES; second++)
      add_rolls (tally, times, first, second);
  tally->longest_doubles = 1;
}

static void test_verdict_allows_for_the_number_of_tests (void)
{
  g_autoptr (ZaryFairRecord) record = make_record ("2d6", TRUE);

  /* Six doubles running in 108 rolls: p = 0.0018, between 0.01 / 9 and 0.01 / 3. */
  add_every_roll (&record->tally, 3);
  record->tally.longest_doubles = 6;
  g_assert_cmpint (judge (record).verdict, ==, ZARY_FAIR_UNUSUAL);

  add_every_roll (&zary_fair_record_add_player (record, g_strdup ("A"))->tally, 1);
  add_every_roll (&zary_fair_record_add_player (record, g_strdup ("B"))->tally, 1);
  add_rolls (&zary_fair_record_add_player (record, g_strdup ("C"))->tally, 3, 6, 6);
  g_assert_cmpuint (judge (record).tests, ==, 9);
  g_assert_cmpint (judge (record).verdict, ==, ZARY_FAIR_CONSISTENT);

  record->players[1]->tally.longest_doubles = 6;
  g_assert_cmpint (judge (record).verdict, ==, ZARY_FAIR_UNUSUAL);
  g_assert_cmpint (judge (record).series[0].verdict, ==, ZARY_FAIR_CONSISTENT);
}

static void test_rare_totals_are_pooled (void)
{
  static const guint seen[] = { 0, 4, 8, 11, 11, 23, 10, 15, 9, 5, 12 };
  g_autoptr (ZaryFairRecord) record = make_record ("2d6", FALSE);

  for (ZaryFairOutcome i = 0; i < (ZaryFairOutcome) G_N_ELEMENTS (seen); i++)
    zary_fair_tally_add (&record->tally, &i, seen[i]);

  /* Of 108, the groups 2-3, 4, ..., 10, 11-12 expect 9, 9, 12, 15, 18, 15, 12, 9 and 9. */
  ZaryFairFit fit = zary_fair_fit (&record->tally);
  g_assert_cmpuint (fit.freedom, ==, 8);
  assert_close (fit.chi_square,
                (25 + 1 + 0 + 64) / 9.0 + (1 + 9) / 12.0 + (16 + 25) / 15.0 + 25 / 18.0);
}

typedef struct {
  const char *dice;
  gboolean die_by_die;
  guint throws, players;
} Kind;

static const Kind kinds[] = {
  { "d6", FALSE, 30 },    { "d6", FALSE, 300, 10 }, { "d20", FALSE, 40 },     { "d20", FALSE, 100 },
  { "d100", FALSE, 120 }, { "2d6", TRUE, 120, 2 },  { "2d10", TRUE, 60 },     { "6d6", TRUE, 40 },
  { "2d6", FALSE, 50 },   { "4dF", FALSE, 150, 2 }, { "4d6dl1", FALSE, 100 }, { "d6!", FALSE, 200 },
};

/* Throws fair dice, except that the share @forced of them show the outcome @favourite. */
static void throw_dice (ZaryFairRecord *record, const Kind *kind, GRand *random, double forced,
                        guint favourite)
{
  double below[ZARY_FAIR_MAX_OUTCOMES];
  guint count = zary_fair_dice_count_outcomes (&record->dice);
  ZaryFairOutcome outcomes[6];

  for (guint i = 0; i < count; i++)
    below[i] = (i > 0 ? below[i - 1] : 0) + zary_fair_dice_get_chance (&record->dice, i);
  record->tally = (ZaryFairTally){ &record->dice };
  zary_fair_record_drop_players (record);
  for (guint i = 0; i < kind->players; i++)
    zary_fair_record_add_player (record, g_strdup ("A"));

  for (guint i = 0; i < kind->throws; i++) {
    for (guint die = 0; die < zary_fair_dice_count_numbers (&record->dice); die++) {
      double luck = g_rand_double (random);
      for (outcomes[die] = 0; outcomes[die] + 1U < count && luck >= below[outcomes[die]];)
        outcomes[die]++;
      if (forced > 0 && g_rand_double (random) < forced)
        outcomes[die] = (ZaryFairOutcome) favourite;
    }
    zary_fair_tally_add (&record->tally, outcomes, 1);
    if (kind->players > 0)
      zary_fair_tally_add (&record->players[i % kind->players]->tally, outcomes, 1);
  }
}

static double find_share_unusual (ZaryFairRecord *record, const Kind *kind, guint trials,
                                  double forced, guint favourite)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint unusual = 0;

  for (guint trial = 0; trial < trials; trial++) {
    throw_dice (record, kind, random, forced, favourite);
    unusual += judge (record).verdict == ZARY_FAIR_UNUSUAL;
  }
  g_test_message ("%s, %u throws, %.2f forced: %.4f unusual", kind->dice, kind->throws, forced,
                  (double) unusual / trials);
  return (double) unusual / trials;
}

static void test_fair_records_are_seldom_unusual (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (ZaryFairRecord) record = make_record (kinds[i].dice, kinds[i].die_by_die);
    double share = find_share_unusual (record, &kinds[i], g_test_slow () ? 100000 : 2500, 0, 0);
    g_assert_cmpfloat (share, >, 0);
    g_assert_cmpfloat (share, <, 0.017);
  }
}

static void test_stated_bias_is_probably_caught (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (ZaryFairRecord) record = make_record (kinds[i].dice, kinds[i].die_by_die);
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    throw_dice (record, &kinds[i], random, 0, 0);

    ZaryFairFindings findings = judge (record);
    guint favourite = findings.series[0].fit.likeliest;
    double fair = zary_fair_dice_get_chance (&record->dice, favourite);
    double forced = (zary_fair_find_detectable (&findings) - fair) / (1 - fair);
    g_assert_cmpfloat_with_epsilon (find_share_unusual (record, &kinds[i], 400, forced, favourite),
                                    ZARY_FAIR_POWER, 0.13);
  }
}

static void test_ordered_dice_fold_the_table (void)
{
  ZaryFairTally tally = { &ZARY_FAIR_NARDY_DICE };
  ZaryFairCell cells[ZARY_FAIR_MAX_CELLS];

  add_rolls (&tally, 6, 1, 1);
  g_assert_false (zary_fair_table_folds (&tally));
  add_rolls (&tally, 30, 1, 2);
  g_assert_true (zary_fair_table_folds (&tally));

  g_assert_cmpuint (zary_fair_list_cells (&tally, TRUE, cells), ==, 21);
  assert_close (cells[0].expected, 1);
  assert_close (cells[1].expected, 2);
  g_assert_cmpuint (cells[1].seen, ==, 30);

  add_rolls (&tally, 1, 6, 5);
  g_assert_false (zary_fair_table_folds (&tally));
}

static void test_usual_band (void)
{
  ZaryFairTally tally = { &ZARY_FAIR_NARDY_DICE };

  add_rolls (&tally, 3, 1, 2);
  g_assert_cmpfloat (zary_fair_find_usual_band (&tally, 0).low, ==, 0);

  /* 180 dice: a mean of 30 and a variance of 25. */
  add_rolls (&tally, 87, 1, 2);
  assert_close (zary_fair_find_usual_band (&tally, 0).low, 20);
  assert_close (zary_fair_find_usual_band (&tally, 0).high, 40);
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
  g_test_add_func ("/fair/verdict/pooling", test_rare_totals_are_pooled);
  g_test_add_func ("/fair/verdict/false-alarms", test_fair_records_are_seldom_unusual);
  g_test_add_func ("/fair/verdict/power", test_stated_bias_is_probably_caught);
  g_test_add_func ("/fair/tally/folding", test_ordered_dice_fold_the_table);
  g_test_add_func ("/fair/tally/usual-band", test_usual_band);
  return g_test_run ();
}
