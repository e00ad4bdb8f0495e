/* Which totals are shown, and how they are thinned. */
#include "tests/widgets/paint/dice/ask.h"
#include "widgets/paint/dice/chart/samples.h"
#include "widgets/paint/dice/look.h"

#include <math.h>

static void assert_range (ZaryDiceRange range, gint64 from, gint64 to)
{
  g_assert_cmpint (range.from, ==, from);
  g_assert_cmpint (range.to, ==, to);
}

static void test_scale_and_shift (void)
{
  const ZaryDiceRange limits = { 0, 100 };

  assert_range (zary_dice_range_scale (limits, 0.5, 50, limits), 25, 75);
  assert_range (zary_dice_range_scale (limits, 0.5, 100, limits), 50, 100);
  assert_range (zary_dice_range_scale ((ZaryDiceRange){ 90, 100 }, 3, 95, limits), 70, 100);
  assert_range (zary_dice_range_scale ((ZaryDiceRange){ 10, 90 }, 2, 50, limits), 0, 100);
  assert_range (zary_dice_range_scale ((ZaryDiceRange){ 5, 6 }, 0.5, 5, limits), 5, 6);
  assert_range (zary_dice_range_scale ((ZaryDiceRange){ 5, 6 }, 1.1, 5, limits), 5, 7);
  assert_range (zary_dice_range_shift ((ZaryDiceRange){ 5, 15 }, -9, limits), 0, 10);
  assert_range (zary_dice_range_shift ((ZaryDiceRange){ 5, 15 }, 99, limits), 90, 100);
}

static void test_fit_trims_only_long_tails (void)
{
  g_autoptr (ZaryDiceAnswer) small = test_ask_dice ("8d6", NULL);
  g_autoptr (ZaryDiceAnswer) exploding = test_ask_dice ("d6!", NULL);
  g_autoptr (ZaryDiceAnswer) spike = test_ask_dice ("d{0:1000,1..1000}", NULL);
  g_autoptr (ZaryDiceAnswer) large = test_ask_dice ("1000d6", NULL);
  g_autoptr (ZaryDiceAnswer) far_target = test_ask_dice ("1000d6", "4000");
  ZaryDiceRange fit = zary_dice_range_fit (large);

  assert_range (zary_dice_range_fit (small), 8, 48);
  /* Past 17, each bar is 1/216 of the tallest or less. */
  assert_range (zary_dice_range_fit (exploding), 1, 17);
  /* Low bars that hold half of all rolls are no tail. */
  assert_range (zary_dice_range_fit (spike), 0, 1000);
  /* Between three and four deviations of 54 on each side of 3500. */
  g_assert_cmpint (fit.from, >, 3500 - 4 * 54);
  g_assert_cmpint (fit.from, <, 3500 - 3 * 54);
  g_assert_cmpint (fit.from + fit.to, ==, 7000);
  assert_range (zary_dice_range_fit (far_target), fit.from, 4000);
}

static void test_totals_skip_gaps (void)
{
  static const gint64 expected[] = { 10, 15, 20, 30 };
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("10*d3;15*d2", NULL);
  g_autoptr (GArray) totals = zary_dice_totals_list (answer);

  g_assert_cmpmem (totals->data, (int) (totals->len * sizeof (gint64)), expected, sizeof expected);
  g_assert_cmpint (zary_dice_totals_next (answer, 10, 1), ==, 15);
  g_assert_cmpint (zary_dice_totals_next (answer, 30, -1), ==, 20);
  g_assert_cmpint (zary_dice_totals_next (answer, 30, 1), ==, 30);
  g_assert_cmpint (zary_dice_totals_next (answer, -7, 1), ==, 10);
  g_assert_cmpint (zary_dice_totals_next (answer, 99, -1), ==, 30);
  g_assert_cmpint (zary_dice_totals_snap (answer, 20), ==, 20);
  g_assert_cmpint (zary_dice_totals_snap (answer, 24), ==, 20);
  g_assert_cmpint (zary_dice_totals_snap (answer, 26), ==, 30);
}

static void test_samples_keep_spikes_and_targets (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("d{1..5000,1234:4999}", NULL);
  const ZarySums *sums = zary_dice_answer_get_entry (answer, 0)->sums;
  ZaryDiceTest test = { g_test_rand_int_range (0, ZARY_RELATION_BETWEEN + 1),
                        g_test_rand_int_range (1, 2501), g_test_rand_int_range (2501, 5001) };
  g_autoptr (GArray) samples = zary_dice_sample_bars (sums, ZARY_RELATION_EXACTLY,
                                                      zary_dice_range_whole (answer), 50, &test);
  gint64 next = 1;

  g_assert_cmpuint (samples->len, <=, 52);
  for (guint i = 0; i < samples->len; i++) {
    const ZaryDiceSample *sample = &g_array_index (samples, ZaryDiceSample, i);
    double weight = zary_dice_range_contains (sample->totals, 1234) ? 5000 : 1;

    g_assert_cmpint (sample->totals.from, ==, next);
    g_assert_cmpfloat_with_epsilon (sample->log_chance, log10 (weight / 9999), 1e-9);
    for (; next <= sample->totals.to; next++)
      g_assert_cmpint (zary_dice_test_passes (test, next), ==,
                       zary_dice_test_passes (test, sample->totals.from));
  }
  g_assert_cmpint (next, ==, 5001);
}

static void test_look_survives_saving (void)
{
  g_autoptr (ZaryFields) settings =
      zary_fields_new_with ("view", "at-most", "log", "true", "from", "-3", "to", "9", "selected",
                            "2", "value", "-4", NULL);
  g_autoptr (ZaryFields) saved = zary_fields_new ();
  ZaryDiceLook look = zary_dice_look_load (settings);

  g_assert_cmpint (look.relation, ==, ZARY_RELATION_AT_MOST);
  g_assert_cmpuint (look.selected, ==, 1);
  zary_dice_look_save (&look, saved);
  g_assert_true (zary_fields_equal (settings, saved));
}

static ZaryDiceRange range_of_3d6 (const char *from, const char *to)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("3d6", NULL);
  g_autoptr (ZaryFields) settings = zary_fields_new_with ("from", from, "to", to, NULL);
  ZaryDiceLook look = zary_dice_look_load (settings);

  return zary_dice_look_get_range (&look, answer);
}

static void test_senseless_zoom_is_ignored (void)
{
  assert_range (range_of_3d6 ("10", "99"), 10, 18);
  assert_range (range_of_3d6 ("many", "5"), 3, 5);
  assert_range (range_of_3d6 ("12", "4"), 3, 18);
  assert_range (range_of_3d6 ("50", "60"), 3, 18);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/range/scale-and-shift", test_scale_and_shift);
  g_test_add_func ("/dice/range/fit-trims-only-long-tails", test_fit_trims_only_long_tails);
  g_test_add_func ("/dice/range/totals-skip-gaps", test_totals_skip_gaps);
  g_test_add_func ("/dice/range/samples", test_samples_keep_spikes_and_targets);
  g_test_add_func ("/dice/look/survives-saving", test_look_survives_saving);
  g_test_add_func ("/dice/look/senseless-zoom-is-ignored", test_senseless_zoom_is_ignored);
  return g_test_run ();
}
