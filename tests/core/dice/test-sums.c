#include <math.h>

#include "core/base/error.h"
#include "core/dice/count/keep/keep-any.h"
#include "core/dice/count/keep/keep-most.h"
#include "core/dice/count/keep/keep-runs.h"
#include "core/dice/count/methods/convolve.h"
#include "core/dice/count/methods/die.h"
#include "core/dice/count/methods/explode.h"
#include "core/dice/count/plan/plan.h"
#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"
#include "tests/core/dice/support.h"

static void test_cases (void)
{
  g_autoptr (GPtrArray) cases = test_read_cases ("dice.tsv");
  for (guint i = 0; i < cases->len; i++) {
    const ZaryFields *row = cases->pdata[i];
    g_autoptr (ZaryDiceAnswer) answer = test_answer (zary_fields_copy (row), NULL);
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, 0);
    test_assert_fraction (entry->chance->probability, test_cell (row, "probability"));
    test_assert_fraction (zary_sums_get_stats (entry->sums)->mean, test_cell (row, "mean"));
  }
}

static void test_outcomes (void)
{
  static const char *const cases[][2] = {
    { "4d6dl1", "1296" },   { "2d6dl3", "36" },        { "4d6cs>=4", "1296" },
    { "2d6min6", "36" },    { "0*d6", "6" },           { "0d6", "1" },
    { "max(d4,d6)", "24" }, { "d{1:2,2:4}", "3" },     { "d6ro1", "36" },
    { "d6ro<=2", "18" },    { "d6ro<=6", "6" },        { "2d6rr<=2", "16" },
    { "d6!:2", "216" },     { "d{0:2,1,2}!:2", "64" }, { "d{1,2,3:2}!:1", "8" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZarySums) sums = test_count (cases[i][0]);
    test_assert_count (zary_sums_get_outcomes (sums), cases[i][1]);
  }
}

static void test_medians_and_modes (void)
{
  static const struct {
    const char *text;
    gint64 low, high, first_mode;
    gsize modes;
  } cases[] = {
    { "2d6", 7, 7, 7, 1 },        { "3d6", 10, 11, 10, 2 },     { "d5", 3, 3, 1, 5 },
    { "4d6dl1", 12, 12, 13, 1 },  { "d{1,100}", 1, 100, 1, 2 }, { "d{1:2,5,9:2}", 5, 5, 1, 2 },
    { "51d6", 178, 179, 178, 2 }, { "50d6", 175, 175, 175, 1 }, { "-4", -4, -4, -4, 1 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZarySums) sums = test_count (cases[i].text);
    const ZaryDiceStats *stats = zary_sums_get_stats (sums);
    g_assert_cmpint (stats->median_low, ==, cases[i].low);
    g_assert_cmpint (stats->median_high, ==, cases[i].high);
    g_assert_cmpint (stats->modes[0], ==, cases[i].first_mode);
    g_assert_cmpuint (stats->mode_count, ==, cases[i].modes);
  }
}

static void assert_test_counts (const ZarySums *sums, ZaryDiceTest test)
{
  g_auto (ZaryRatio) expected;
  mpq_init (expected);
  for (gsize i = 0; i < zary_sums_get_length (sums); i++)
    if (zary_dice_test_passes (test, zary_sums_get_total (sums, i)))
      mpz_add (mpq_numref (expected), mpq_numref (expected), zary_sums_get_ways (sums, i));
  mpz_set (mpq_denref (expected), zary_sums_get_outcomes (sums));

  g_auto (ZaryInt) ways;
  mpz_init (ways);
  zary_sums_count (sums, test, ways);
  g_assert_true (mpz_cmp (ways, mpq_numref (expected)) == 0);
  double chance = mpq_get_d (expected);
  g_assert_cmpfloat (fabs (pow (10, zary_sums_log_chance (sums, test)) - chance), <=,
                     chance * 1e-9);
}

/* With gaps, and with as many rows as end on a milestone and beside one. */
static void test_every_condition (void)
{
  const char *rolls[] = { "2*20d6!:1", "d128", "d129-70", "5", "51d6", "3*50d6", "127d2" };
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    g_autoptr (ZarySums) sums = test_count (rolls[i]);
    const ZaryDiceStats *stats = zary_sums_get_stats (sums);
    for (gint64 target = stats->min - 2; target <= stats->max + 2; target++)
      for (ZaryRelation relation = 0; relation < ZARY_RELATION_COUNT; relation++)
        assert_test_counts (sums, (ZaryDiceTest){ relation, target });
  }
}

static void test_far_tails (void)
{
  g_autoptr (ZarySums) sums = test_count ("1000d100");
  gsize last = zary_sums_get_length (sums) - 1;
  g_assert_cmpuint (last, ==, 99000);
  const double *exactly = zary_sums_get_logs (sums, ZARY_RELATION_EXACTLY);
  const double *at_least = zary_sums_get_logs (sums, ZARY_RELATION_AT_LEAST);
  const double *at_most = zary_sums_get_logs (sums, ZARY_RELATION_AT_MOST);
  g_assert_cmpfloat_with_epsilon (exactly[0], -2000, 1e-9);
  g_assert_cmpfloat_with_epsilon (exactly[last - 1], -1997, 1e-9);
  g_assert_cmpfloat_with_epsilon (at_most[1], log10 (1001) - 2000, 1e-9);
  g_assert_cmpfloat_with_epsilon (at_least[last - 1], log10 (1001) - 2000, 1e-9);
  g_assert_cmpfloat (at_least[0], ==, 0);
  g_assert_cmpfloat (at_most[last], ==, 0);
  test_assert_fraction (zary_sums_get_stats (sums)->variance, "833250");
}

static void assert_same_tally (const ZaryTally *a, const ZaryTally *b)
{
  g_assert_cmpuint (a->length, ==, b->length);
  for (gsize i = 0; i < a->length; i++) {
    g_assert_cmpint (a->rows[i].total, ==, b->rows[i].total);
    g_assert_true (mpz_cmp (a->rows[i].ways, b->rows[i].ways) == 0);
  }
}

static ZaryTally *count_tally (const char *text)
{
  g_autoptr (ZaryDiceExpr) expr = test_parse (text);
  ZaryMeter meter = { 0 };
  return zary_plan_count (zary_dice_expr_get_tree (expr), ZARY_PLAN_UNLIMITED, &meter,
                          &(ZaryPlanEstimate){ 0 });
}

/* Large sums go by recurrence; the last is long enough for the convolution to need several blocks.
 */
static void test_recurrence_matches_convolution (void)
{
  static const char *const pairs[][2] = {
    { "100d100", "100d20" },
    { "30d10!:5", "-20d10!:5" },
    { "300d6ro1", "3*200d{0,1:7,5}" },
    { "500d10cs>=8f1", "500dF+d4+d6+d8" },
    { "40d6!!>4:3", "2*70d12min4" },
    { "25d{0,1,1000000000}", "30d6" },
    { "5000d{1:3,2}", "4000d{1:5,2}" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autoptr (ZaryTally) a = count_tally (pairs[i][0]);
    g_autoptr (ZaryTally) b = count_tally (pairs[i][1]);
    ZaryMeter meter = { 0 };
    ZaryPart first = { zary_shape_of (a), a };
    ZaryPart second = { zary_shape_of (b), b };
    ZaryShape shape = zary_shape_add (&first.shape, &second.shape);
    g_autoptr (ZaryTally) expected = zary_convolve (&first, &second, &shape, &meter);
    g_autofree char *sum = g_strconcat (pairs[i][0], "+", pairs[i][1], NULL);
    g_autoptr (ZaryTally) actual = count_tally (sum);
    assert_same_tally (actual, expected);
  }
}

static void assert_method_agrees (const ZaryKeepMethod *method, const char *text)
{
  g_autoptr (ZaryDiceExpr) expr = test_parse (text);
  const ZaryPool *pool = zary_dice_expr_get_tree (expr)->pool;
  ZaryMeter meter = { 0 };
  g_autoptr (ZaryTally) faces = zary_die_list_faces (pool);
  g_autoptr (ZaryTally) throw = zary_die_throw (pool, faces);
  g_autoptr (ZaryTally) exploded = pool->depth > 0 ? zary_explode (pool, throw, &meter) : NULL;
  ZaryPart die = { .tally = exploded != NULL ? exploded : throw };
  die.shape = zary_shape_of (die.tally);

  g_assert_true (method->applies (pool));
  g_autoptr (ZaryTally) special = method->count (pool, &die, &meter);
  g_autoptr (ZaryTally) general = zary_keep_any.count (pool, &die, &meter);
  assert_same_tally (special, general);
}

static void test_keeping_methods_agree (void)
{
  const char *fair[] = { "100d20kh50",  "60d6ro1kh45",    "50d12min5dl7",
                         "40d8ro8kl9",  "9d{2,5,8:4}kl3", "30d1kh2",
                         "12d6!!:4kh5", "9d4!!>2:3kl4",   "6d{1,2,5..7:3,9}!p:30kh3" };
  for (gsize i = 0; i < G_N_ELEMENTS (fair); i++)
    assert_method_agrees (&zary_keep_runs, fair[i]);

  const char *dice[] = { "d6", "d1", "dF!!:2", "d4ro2!!:2", "d{-9,-3:5,0,12:2}" };
  const char *counts[] = { "", "cs>2", "cs3f<=0" };
  for (gsize i = 0; i < 12 * G_N_ELEMENTS (dice); i++) {
    int low = g_test_rand_int_range (0, 4);
    int high = g_test_rand_int_range (low == 0, 4);
    g_autofree char *text = g_strdup_printf (
        "%d%sdl%ddh%d%s", 2 * (low + high) + g_test_rand_int_range (0, 5),
        dice[i % G_N_ELEMENTS (dice)], low, high, counts[i % G_N_ELEMENTS (counts)]);
    assert_method_agrees (&zary_keep_most, text);
  }
}

static void test_scattered_totals (void)
{
  static const struct {
    const char *text;
    gsize length;
  } cases[] = {
    { "1000d{1,1000000000000}", 1001 },
    { "100d{0,1,1000000000}", 5151 },
    { "d100*1000000000+d100+d100+d100+d100+d100", 49600 },
    { "10d{1..100,1000000000}", 5456 },
    { "50d{1,10,1000000000}kh20", 231 },
    { "d{1,1000000000}!:1000", 1002 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZarySums) sums = test_count (cases[i].text);
    g_assert_cmpuint (zary_sums_get_length (sums), ==, cases[i].length);
  }
}

/* Between the far-apart faces, the totals lie in clusters that can be counted beforehand. */
static void test_scattered_estimates (void)
{
  const char *rolls[] = { "5d{1..300,1000000000}", "30d{1..10,1000000}", "60d{0,1,1000000000}" };
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    g_autoptr (ZaryDiceExpr) expr = test_parse (rolls[i]);
    ZaryPlanEstimate estimate = zary_plan_estimate (zary_dice_expr_get_tree (expr));
    ZaryMeter meter = { 0 };
    g_autoptr (ZaryTally) tally = zary_plan_count (
        zary_dice_expr_get_tree (expr), ZARY_PLAN_UNLIMITED, &meter, &(ZaryPlanEstimate){ 0 });
    g_assert_cmpfloat (estimate.shape.length, ==, (double) tally->length);
    g_assert_cmpfloat_with_epsilon (estimate.cost.time / meter.spent, 1, 0.25);
  }
}

static void test_faces_that_score_alike (void)
{
  static const struct {
    const char *text;
    double faces;
  } cases[] = {
    { "4d10kh2cs>=8f1", 3 }, { "4d10kh2cs>=8f2", 4 }, { "4d10kh2cs5f2", 5 }, { "4d10kh2cs5f5", 1 },
    { "4d10kh2cs5f6", 4 },   { "4d10kh2cs10", 2 },    { "4d10kh2cs>10", 1 }, { "4dFkh2cs1f=-1", 3 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceExpr) expr = test_parse (cases[i].text);
    const ZaryPool *pool = zary_dice_expr_get_tree (expr)->pool;
    g_autoptr (ZaryTally) die = zary_die_list_faces (pool);
    ZaryShape shape = zary_shape_of (die);
    g_assert_cmpfloat (zary_keep_estimate_faces (pool, &shape), ==, cases[i].faces);
  }
}

static void test_costly_rolls_are_refused (void)
{
  static const char *const cases[][2] = {
    { "10000d10000", "1 GiB" },
    { "10000d100", "1 GiB" },
    { "10000d10000!!:10000kh5000", "1 GiB" },
    { "d10000*100000000+d10000*10000+d10000", "1 GiB" },
    { "1000d{0,1,1000,1000000,1000000000}", "1 GiB" },
    { "10000d6kh5000", "a minute" },
    { "38d1000dl3dh3", "a minute" },
    { "match(1000d6)", "a minute" },
    { "300d30!!kh100", "a minute" },
    { "10000d2!!:400kh1cs>=5", "1,000,000 digits" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceExpr) expr = test_parse (cases[i][0]);
    g_autoptr (GError) error = NULL;
    g_assert_null (zary_sums_new (expr, NULL, &error));
    g_assert_error (error, ZARY_ERROR, ZARY_ERROR_LIMIT);
    test_assert_contains (error->message, cases[i][1]);
  }
}

static void test_largest_rolls (void)
{
  g_autoptr (ZarySums) most_dice = test_count ("10000d6");
  test_assert_fraction (zary_sums_get_stats (most_dice)->variance, "87500/3");
  g_autoptr (ZarySums) most_faces = test_count ("10d10000");
  test_assert_fraction (zary_sums_get_stats (most_faces)->mean, "50005");
  g_autoptr (ZarySums) most_kept = test_count ("2000d6dl1dh1");
  test_assert_fraction (zary_sums_get_stats (most_kept)->mean, "6993");
  g_autoptr (ZarySums) widest = test_count ("d{-1000000000000000,1000000000000000}");
  test_assert_fraction (zary_sums_get_stats (widest)->variance, "1000000000000000000000000000000");
}

typedef struct {
  ZaryDiceExpr *expr;
  ZaryWork *work;
} Job;

static gpointer count_until_cancelled (gpointer data)
{
  const Job *job = data;
  g_autoptr (GError) error = NULL;
  g_assert_null (zary_sums_new (job->expr, job->work, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  return NULL;
}

/* One slow roll for each algorithm, cancelled once it has shown some progress. */
static void test_cancelling (void)
{
  const char *rolls[] = {
    "2000d100+max(d4,d6)",
    "2000d20kh900",
    "200d20dl50dh60",
    "300d30dl2dh2",
    "d100!>50:300",
    "500d{0,1,1000000000}",
    "max(2000d20,2000d20,2000d19)",
    "500d100kl499+d6!+500d100kh499",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    g_autoptr (ZaryDiceExpr) expr = test_parse (rolls[i]);
    g_autoptr (ZaryWork) work = zary_work_new ();
    GThread *thread = g_thread_new ("count", count_until_cancelled, &(Job){ expr, work });
    while (zary_work_get_done (work) < 0.002)
      g_usleep (500);
    zary_work_cancel (work);
    g_thread_join (thread);
  }
}

/* Rises ever faster, so that most totals crowd at one end of the range. */
static gint64 scattered_total (gint64 row)
{
  return row * row * row - 1000;
}

static ZaryBins *scatter (gint64 rows)
{
  ZaryBins *bins = zary_bins_new (NULL);
  for (gint64 i = 0; i < rows; i++) {
    gint64 row = i * 7919 % rows;
    mpz_set_si (zary_bins_at (bins, scattered_total (row)), row + 1);
  }
  return bins;
}

static void test_many_totals_are_sorted (void)
{
  const gint64 rows = 100000;
  g_autoptr (ZaryBins) bins = scatter (rows);
  g_autoptr (ZaryTally) tally = zary_bins_to_tally (bins, &(ZaryMeter){ 0 });
  g_assert_cmpuint (tally->length, ==, rows);
  for (gint64 row = 0; row < rows; row++) {
    g_assert_cmpint (tally->rows[row].total, ==, scattered_total (row));
    g_assert_cmpint (mpz_get_si (tally->rows[row].ways), ==, row + 1);
  }
}

static void test_sorting_is_cancelled (void)
{
  g_autoptr (ZaryBins) bins = scatter (100000);
  g_autoptr (ZaryWork) work = zary_work_new ();
  ZaryMeter meter = { work };
  zary_work_cancel (work);
  g_assert_null (zary_bins_to_tally (bins, &meter));
  g_autoptr (GError) error = NULL;
  g_assert_false (zary_meter_finish (&meter, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  /* It gave up before the rows were in order. */
  gsize length;
  const ZaryTallyRow *rows = zary_bins_get_rows (bins, &length);
  g_assert_cmpint (rows[1].total, !=, scattered_total (1));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/sums/cases", test_cases);
  g_test_add_func ("/dice/sums/outcomes", test_outcomes);
  g_test_add_func ("/dice/sums/medians-and-modes", test_medians_and_modes);
  g_test_add_func ("/dice/sums/conditions", test_every_condition);
  g_test_add_func ("/dice/sums/far-tails", test_far_tails);
  g_test_add_func ("/dice/sums/recurrence", test_recurrence_matches_convolution);
  g_test_add_func ("/dice/sums/keeping", test_keeping_methods_agree);
  g_test_add_func ("/dice/sums/scattered", test_scattered_totals);
  g_test_add_func ("/dice/sums/scattered-estimates", test_scattered_estimates);
  g_test_add_func ("/dice/sums/alike-faces", test_faces_that_score_alike);
  g_test_add_func ("/dice/sums/refused", test_costly_rolls_are_refused);
  g_test_add_func ("/dice/sums/largest", test_largest_rolls);
  g_test_add_func ("/dice/sums/cancelling", test_cancelling);
  g_test_add_func ("/dice/sums/sorting", test_many_totals_are_sorted);
  g_test_add_func ("/dice/sums/sorting-cancelled", test_sorting_is_cancelled);
  return g_test_run ();
}
