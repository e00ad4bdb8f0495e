/* The vector code and its short cuts, against a plain reference in doubles. */
#include <math.h>

#include "app/trainer/set-up.h"
#include "core/nardy/judge/search/ply.h"
#include "tests/core/nardy/boards.h"

enum {
  N_BOARDS = 150,
  MOST_INPUTS = ZARY_FIRST_WIDTH + 1,
};

static const double tolerance = 1e-4;

typedef struct {
  double of[MOST_INPUTS];
} Values;

static Values spread (const ZaryTerms *terms)
{
  Values values = { 0 };

  for (int i = 0; i < terms->count; i++)
    values.of[terms->list[i].row] += terms->list[i].factor;
  return values;
}

static Values count_checkers (const ZaryPosition *after)
{
  Values values = { .of[ZARY_N_CHECKER_ROWS] = 1 };

  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++)
    for (int place = 0; place < ZARY_N_PLACES; place++) {
      const int own =
          (int) side * ZARY_N_PLACES + zary_place_for_side (after->variant, side, place);

      for (int level = 0; level < after->checkers[side][place]; level++)
        values.of[own * ZARY_N_LEVELS + MIN (level, ZARY_N_LEVELS - 1)]++;
    }
  return values;
}

static Values multiply (Values sums, Values inputs, int n_inputs, const float *table, int width)
{
  for (int row = 0; row <= n_inputs; row++)
    for (int unit = 0; unit < width; unit++)
      sums.of[unit] += inputs.of[row] * table[row * width + unit];
  return sums;
}

static Values pass_on (Values sums, int n_inputs, const float *table, int width)
{
  for (int unit = 0; unit < n_inputs; unit++)
    sums.of[unit] = MAX (sums.of[unit], 0);
  sums.of[n_inputs] = 1;
  return multiply ((Values){ 0 }, sums, n_inputs, table, width);
}

static ZaryChances weigh_plainly (const ZaryPosition *after)
{
  ZaryTerms rows;
  ZaryTerms clues;
  const ZarySketch sketch = zary_sketch_of (after, ZARY_SIDE_ME, &rows);
  const ZaryNetwork *network =
      &zary_weights_get (after->variant)->phases[zary_sketch_get_phase (&sketch)];
  Values sums = { 0 };
  ZaryChances odds = { 0 };
  ZaryChances chances = { 0 };
  double total = 0;

  zary_clues_list (&sketch, &clues);
  sums = multiply (sums, count_checkers (after), ZARY_N_CHECKER_ROWS,
                   (const float *) network->checkers, ZARY_FIRST_WIDTH);
  sums = multiply (sums, spread (&clues), ZARY_N_CLUES, (const float *) network->clues,
                   ZARY_CLUE_WIDTH);
  sums = pass_on (sums, ZARY_FIRST_WIDTH, (const float *) network->second, ZARY_SECOND_WIDTH);
  sums = pass_on (sums, ZARY_SECOND_WIDTH, (const float *) network->third, ZARY_THIRD_WIDTH);
  sums = pass_on (sums, ZARY_THIRD_WIDTH, (const float *) network->results, ZARY_N_LANES);

  for (int i = 0; i < zary_sketch_get_stake (&sketch, &sketch.next); i++)
    total += odds.win[i] = exp (CLAMP (sums.of[i], -40, 40));
  for (int i = 0; i < zary_sketch_get_stake (&sketch, &sketch.moved); i++)
    total += odds.lose[i] = exp (CLAMP (sums.of[ZARY_MAX_POINTS + i], -40, 40));
  zary_chances_add (&chances, odds, 1 / total);
  return chances;
}

static void assert_chances_agree (ZaryChances found, ZaryChances expected)
{
  for (int i = 0; i < ZARY_MAX_POINTS; i++) {
    g_assert_cmpfloat_with_epsilon (found.win[i], expected.win[i], tolerance);
    g_assert_cmpfloat_with_epsilon (found.lose[i], expected.lose[i], tolerance);
  }
}

static void test_reference (gconstpointer data)
{
  const ZaryVariant variant = GPOINTER_TO_INT (data);
  const ZaryJudge judge = zary_judge_of (variant, DEFAULT_RULES, ZARY_SCORING_POINTS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());

  for (int i = 0; i < N_BOARDS; i++) {
    const ZaryPosition board = zary_set_up_deal (variant, rand);

    assert_chances_agree (zary_judge_weigh (&judge, &board), weigh_plainly (&board));
  }
}

/* A play's sums are those of its board plus a few changed rows, hits included. */
static void test_changes (gconstpointer data)
{
  const ZaryVariant variant = GPOINTER_TO_INT (data);
  const ZaryJudge judge = zary_judge_of (variant, DEFAULT_RULES, ZARY_SCORING_POINTS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());

  for (int i = 0; i < N_BOARDS; i++) {
    const ZaryPosition board = zary_set_up_deal (variant, rand);
    ZaryOutcomes outcomes;
    ZaryPly ply;

    zary_ply_init (&ply, &judge, &board);
    zary_ply_list (&ply, zary_roll_throw (rand), &outcomes);
    for (int play = 0; play < outcomes.count; play += 1 + outcomes.count / 8) {
      const ZaryPosition after = zary_outcome_apply (outcomes.list[play], &board);

      assert_chances_agree (zary_ply_weigh (&ply, outcomes.list[play]),
                            zary_judge_weigh (&judge, &after));
    }
  }
}

static void test_weights_file (void)
{
  const ZaryWeights *weights = zary_weights_get (ZARY_VARIANT_LONG);
  g_autoptr (GBytes) packed = zary_weights_pack (weights);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (packed, 0, g_bytes_get_size (packed) - 2);
  g_autoptr (ZaryWeights) unpacked = zary_weights_unpack (packed);

  g_assert_cmpuint (g_bytes_get_size (packed), <=, 2000000);
  g_assert_cmpmem (unpacked, sizeof *unpacked, weights, sizeof *weights);
  g_assert_null (zary_weights_unpack (cut));
}

int main (int argc, char **argv)
{
  gconstpointer short_nardy = GINT_TO_POINTER (ZARY_VARIANT_SHORT);
  gconstpointer long_nardy = GINT_TO_POINTER (ZARY_VARIANT_LONG);

  test_init (&argc, &argv);
  g_test_add_data_func ("/network/reference/short", short_nardy, test_reference);
  g_test_add_data_func ("/network/reference/long", long_nardy, test_reference);
  g_test_add_data_func ("/network/changes/short", short_nardy, test_changes);
  g_test_add_data_func ("/network/changes/long", long_nardy, test_changes);
  g_test_add_func ("/network/weights-file", test_weights_file);
  return g_test_run ();
}
