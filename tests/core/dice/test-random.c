/* The exact counts against enumeration and against rolling the dice. */
#include <math.h>

#include "core/base/error.h"
#include "core/dice/count/plan/plan.h"
#include "core/dice/simulation.h"
#include "core/number/exact.h"
#include "tests/core/dice/nested.h"
#include "tests/core/dice/support.h"

#define ROLLS 4000
/* By the Dvoretzky–Kiefer–Wolfowitz inequality, honest rolls stray this far from the true running
 * chance less than once in 10^12 runs. */
#define TOLERANCE 0.06

static void assert_same_cases (const NaiveRoll *roll, const ZarySums *sums)
{
  if (zary_sums_get_length (sums) != roll->cases->len)
    g_error ("“%s” should have %u totals", roll->text->str, roll->cases->len);
  for (guint i = 0; i < roll->cases->len; i++) {
    const NaiveCase *expected = &g_array_index (roll->cases, NaiveCase, i);
    g_auto (ZaryRatio) chance;
    mpq_init (chance);
    zary_ratio_set_quotient (chance, zary_sums_get_ways (sums, i), zary_sums_get_outcomes (sums));
    if (zary_sums_get_total (sums, i) != expected->total || !mpq_equal (chance, expected->chance))
      g_error ("“%s” is wrong at %" G_GINT64_FORMAT, roll->text->str, expected->total);
  }
}

static void assert_same_moments (const NaiveRoll *roll, const ZaryDiceStats *stats)
{
  mpq_t mean;
  mpq_t variance;
  mpq_t term;
  mpq_inits (mean, variance, term, NULL);
  for (guint i = 0; i < roll->cases->len; i++) {
    const NaiveCase *item = &g_array_index (roll->cases, NaiveCase, i);
    mpq_set_si (term, item->total, 1);
    mpq_mul (term, term, item->chance);
    mpq_add (mean, mean, term);
  }
  for (guint i = 0; i < roll->cases->len; i++) {
    const NaiveCase *item = &g_array_index (roll->cases, NaiveCase, i);
    mpq_set_si (term, item->total, 1);
    mpq_sub (term, term, mean);
    mpq_mul (term, term, term);
    mpq_mul (term, term, item->chance);
    mpq_add (variance, variance, term);
  }
  g_assert_true (mpq_equal (mean, stats->mean));
  g_assert_true (mpq_equal (variance, stats->variance));
  mpq_clears (mean, variance, term, NULL);
}

/* The limit on memory rests on this. */
static void assert_within_estimate (const NaiveRoll *roll)
{
  g_autoptr (ZaryDiceExpr) expr = test_parse (roll->text->str);
  if (zary_plan_estimate (zary_dice_expr_get_tree (expr)).shape.length < roll->cases->len)
    g_error ("“%s” has more totals than were estimated", roll->text->str);
}

static void test_counts_match_enumeration (void)
{
  for (guint i = 0; i < (g_test_thorough () ? 100000U : 2500U); i++) {
    g_auto (NaiveRoll) roll = naive_roll_new (i % 2 == 0 ? 0 : i % 3 + 1);
    g_autoptr (ZarySums) sums = test_count (roll.text->str);
    assert_same_cases (&roll, sums);
    assert_within_estimate (&roll);
    assert_same_moments (&roll, zary_sums_get_stats (sums));
  }
}

static void assert_senseless (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (text, &error);
  g_autoptr (ZarySums) sums = expr != NULL ? zary_sums_new (expr, NULL, &error) : NULL;
  if (sums != NULL)
    g_error ("“%s” should be refused", text);
  g_assert_cmpint (error->domain, ==, ZARY_ERROR);
}

static void test_programs_match_enumeration (void)
{
  for (guint i = 0; i < (g_test_thorough () ? 50000U : 600U); i++) {
    g_auto (NaiveRoll) roll = nested_roll_new (i % 3 + 1);
    if (roll.cases->len == 0) {
      assert_senseless (roll.text->str);
      continue;
    }
    g_autoptr (ZarySums) sums = test_count (roll.text->str);
    assert_same_cases (&roll, sums);
    assert_same_moments (&roll, zary_sums_get_stats (sums));
  }
}

/* With @depth in place of each that is written. NULL unless that is quick. */
static ZarySums *count_to_depth (const char *program, const char *depth, guint *deepest)
{
  g_autoptr (GString) text = g_string_new (program);
  g_string_replace (text, ":1", depth, 0);
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (text->str, NULL);
  g_auto (ZaryBooking) booking = { 0 };
  ZaryBudget budget = { 0 };
  if (expr == NULL || !zary_booking_init (&booking, expr, NULL, &budget, NULL) || budget.time > 1e7)
    return NULL;
  *deepest = zary_dice_node_get_depth (zary_dice_expr_get_tree (booking.expr));
  return zary_sums_new_booked (&booking, &(ZaryMeter){ 0 });
}

static void assert_within_error (const char *text, const ZarySums *endless, const ZarySums *deep,
                                 ZaryDiceTest test)
{
  mpq_t chances[2];
  for (guint i = 0; i < 2; i++) {
    mpq_init (chances[i]);
    zary_sums_chance (i == 0 ? endless : deep, test, chances[i]);
    mpq_canonicalize (chances[i]);
  }
  mpq_sub (chances[0], chances[0], chances[1]);
  if (fabs (mpq_get_d (chances[0])) > zary_sums_get_error (endless, test))
    g_error ("“%s” without end is off at %" G_GINT64_FORMAT, text, test.value);
  mpq_clears (chances[0], chances[1], NULL);
}

/* A chance that is called exact does not change with more extra rolls, and an estimate changes by
 * no more than its error. */
static void test_endless_dice_match_deeper_ones (void)
{
  for (guint compared = 0; compared < (g_test_thorough () ? 3000U : 40U);) {
    g_auto (NaiveRoll) roll = nested_roll_new (compared % 2 + 1);
    const char *text = roll.text->str;
    guint depth = 0;
    g_autoptr (ZarySums) endless =
        strchr (text, '!') != NULL ? count_to_depth (text, "", &depth) : NULL;
    g_autofree char *deeper = g_strdup_printf (":%u", depth + 5);
    g_autoptr (ZarySums) deep = endless != NULL ? count_to_depth (text, deeper, &depth) : NULL;
    for (gsize row = 0; deep != NULL && row < zary_sums_get_length (deep); row += row / 8 + 1)
      for (ZaryRelation relation = 0; relation <= ZARY_RELATION_AT_LEAST; relation++)
        assert_within_error (text, endless, deep,
                             (ZaryDiceTest){ relation, zary_sums_get_total (deep, row) });
    compared += deep != NULL;
  }
}

static void roll_in_batches (ZarySimulation *simulation, guint rolls, guint batch)
{
  while (rolls > 0)
    rolls -= zary_simulation_roll (simulation, MIN (rolls, batch));
}

static void assert_rolls_agree (const char *text)
{
  g_autoptr (ZaryDiceExpr) expr = test_parse (text);
  g_autoptr (ZarySums) sums = test_count (text);
  g_autoptr (ZarySimulation) simulation = zary_simulation_new (expr, (guint32) g_test_rand_int ());
  roll_in_batches (simulation, ROLLS, ROLLS);

  guint64 so_far = 0;
  for (gsize row = 0; row < zary_sums_get_length (sums); row++) {
    gint64 total = zary_sums_get_total (sums, row);
    so_far += zary_simulation_count (simulation, (ZaryDiceTest){ ZARY_RELATION_EXACTLY, total });
    double at_most = zary_sums_get_logs (sums, ZARY_RELATION_AT_MOST)[row];
    if (fabs (pow (10, at_most) - (double) so_far / ROLLS) > TOLERANCE)
      g_error ("The rolls of “%s” disagree at %" G_GINT64_FORMAT, text, total);
  }
  /* So none gave a total that cannot be rolled. */
  g_assert_cmpuint (so_far, ==, ROLLS);
}

static void test_random_rolls_agree (void)
{
  for (guint i = 0; i < 200; i++) {
    g_auto (NaiveRoll) roll = naive_roll_new (i % 3);
    assert_rolls_agree (roll.text->str);
  }
}

static void test_rolled_programs_agree (void)
{
  for (guint i = 0; i < 100; i++) {
    g_auto (NaiveRoll) roll = nested_roll_new (i % 3 + 1);
    if (roll.cases->len > 0)
      assert_rolls_agree (roll.text->str);
  }
}

/* Too large to enumerate, or slow to roll naively. */
static void test_large_rolls_agree (void)
{
  const char *rolls[] = {
    "100d100+100d20",
    "100d20kh50",
    "20d10!!kh10",
    "100d6ro1kh50",
    "200d10cs>=8f1",
    "50d10!:5",
    "31d20dl10dh12",
    "40d10!>=9cs>=8",
    "10d100!>50",
    "30d8kl9-20d6dl3",
    "5d10000rr<9998",
    "max(50d6,20d20kh12)",
    "match(50d10)",
    "straight(30d20)",
    "12d[3d6]kh6",
    "a:=6d[4d6dl1]; highest(a)-lowest(a)",
    "3d{1:999999999999,2,3:2}rr1",
    "4d{1:300000000000,2:100000000000}",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    assert_rolls_agree (rolls[i]);
}

static void test_batches_change_nothing (void)
{
  g_autoptr (ZaryDiceExpr) expr = test_parse ("300d6!+4d6dl1");
  g_autoptr (ZarySimulation) whole = zary_simulation_new (expr, 5);
  g_autoptr (ZarySimulation) pieces = zary_simulation_new (expr, 5);
  guint made = zary_simulation_roll (whole, 1000);
  g_assert_cmpuint (made, >, 0);
  g_assert_cmpuint (made, <, 1000);
  roll_in_batches (pieces, made, 7);

  /* From every die at 1 to every die at 6, with all nine explosions. */
  for (gint64 total = 303; total <= 18018; total++) {
    ZaryDiceTest test = { ZARY_RELATION_AT_MOST, total };
    g_assert_cmpuint (zary_simulation_count (whole, test), ==,
                      zary_simulation_count (pieces, test));
  }
}

static void test_counts_match_the_rolls (void)
{
  g_autoptr (ZaryDiceExpr) expr = test_parse ("2*d20-21");
  g_autoptr (ZarySimulation) simulation = zary_simulation_new (expr, (guint32) g_test_rand_int ());
  gint64 totals[50];
  for (gsize i = 0; i < G_N_ELEMENTS (totals); i++) {
    zary_simulation_roll (simulation, 1);
    totals[i] = zary_simulation_get_last_total (simulation);
  }

  for (ZaryDiceTest test = { .value = -20 }; test.value <= 20; test.value++) {
    for (test.relation = 0; test.relation < ZARY_RELATION_COUNT; test.relation++) {
      guint64 expected = 0;
      for (gsize i = 0; i < G_N_ELEMENTS (totals); i++)
        expected += zary_dice_test_passes (test, totals[i]);
      g_assert_cmpuint (zary_simulation_count (simulation, test), ==, expected);
    }
  }
}

static void test_last_roll_shows_its_dice (void)
{
  g_autoptr (ZaryDiceExpr) expr = test_parse ("4d6dl1+10");
  g_autoptr (ZarySimulation) simulation = zary_simulation_new (expr, (guint32) g_test_rand_int ());
  zary_simulation_roll (simulation, 3);
  gsize count;
  const ZaryRolledDie *dice = zary_simulation_get_last_dice (simulation, &count);
  g_assert_cmpuint (count, ==, 4);

  gint64 kept = 0;
  gint64 dropped = 0;
  gint64 lowest = 6;
  for (gsize i = 0; i < count; i++) {
    *(dice[i].dropped ? &dropped : &kept) += dice[i].value;
    lowest = MIN (lowest, dice[i].value);
  }
  g_assert_cmpint (dropped, ==, lowest);
  g_assert_cmpint (zary_simulation_get_last_total (simulation), ==, kept + 10);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/random/enumeration", test_counts_match_enumeration);
  g_test_add_func ("/dice/random/programs", test_programs_match_enumeration);
  g_test_add_func ("/dice/random/endless", test_endless_dice_match_deeper_ones);
  g_test_add_func ("/dice/simulation/programs", test_rolled_programs_agree);
  g_test_add_func ("/dice/simulation/random", test_random_rolls_agree);
  g_test_add_func ("/dice/simulation/large", test_large_rolls_agree);
  g_test_add_func ("/dice/simulation/batches", test_batches_change_nothing);
  g_test_add_func ("/dice/simulation/counts", test_counts_match_the_rolls);
  g_test_add_func ("/dice/simulation/last-roll", test_last_roll_shows_its_dice);
  return g_test_run ();
}
