#include "core/nardy/board/edit.h"
#include "core/nardy/words/describe.h"
#include "tests/core/nardy/boards.h"
#include "tests/core/nardy/naive.h"

static ZaryRace solve (const char *text)
{
  g_autoptr (GError) error = NULL;
  ZaryPosition position = board_from_text (text);
  ZaryRace race;

  zary_race_solve (&race, &position, NULL, &error);
  g_assert_no_error (error);
  return race;
}

static double cell_number (const ZaryFields *row, const char *column)
{
  return g_ascii_strtod (test_cell (row, column), NULL);
}

static void assert_distribution (const ZaryBearoff *bearoff)
{
  double total = 0;
  double mean = 0;

  for (int rolls = 0; rolls < ZARY_RACE_MAX_ROLLS; rolls++) {
    total += bearoff->chance[rolls];
    mean += rolls * bearoff->chance[rolls];
  }
  g_assert_cmpfloat_with_epsilon (total, 1, 1e-12);
  g_assert_cmpfloat_with_epsilon (mean, bearoff->mean_rolls, 1e-12);
}

static void test_mean_rolls (void)
{
  g_autoptr (GPtrArray) rows = test_read_cases ("bearoff.tsv");

  g_assert_cmpuint (rows->len, >, 0);
  for (guint i = 0; i < rows->len; i++) {
    g_autofree char *text =
        g_strdup_printf ("short me=%s opp=24", test_cell (rows->pdata[i], "me"));
    ZaryRace race = solve (text);

    g_assert_cmpfloat_with_epsilon (race.sides[ZARY_SIDE_ME].mean_rolls,
                                    cell_number (rows->pdata[i], "mean_rolls"), 0.0005);
    assert_distribution (&race.sides[ZARY_SIDE_ME]);
  }
}

static void test_wins (void)
{
  g_autoptr (GPtrArray) rows = test_read_cases ("race.tsv");

  g_assert_cmpuint (rows->len, >, 0);
  for (guint i = 0; i < rows->len; i++) {
    ZaryRace race = solve (test_cell (rows->pdata[i], "position"));
    g_assert_true (race.two_sided);
    g_assert_cmpfloat_with_epsilon (race.win, cell_number (rows->pdata[i], "win"), 0.0001);
  }
}

static double naive_win (const ZaryPosition *position)
{
  double win = 0;

  if (zary_position_count_on_board (position, ZARY_SIDE_OPP) == 0)
    return 0;
  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    ZaryRoll roll = zary_roll_at (index);
    g_autoptr (GHashTable) plays = naive_plays (position, DEFAULT_RULES, roll);
    g_autoptr (GList) ends = g_hash_table_get_keys (plays);
    double best = 0;

    for (const GList *end = ends; end != NULL; end = end->next) {
      ZaryPosition turned = zary_position_turn (end->data);
      double chance = 1 - naive_win (&turned);
      best = MAX (best, chance);
    }
    win += best * zary_roll_get_cells (roll) / ZARY_N_CELLS;
  }
  return win;
}

static void test_random_wins (void)
{
  for (int trial = 0; trial < 4; trial++) {
    ZaryPosition position = zary_position_empty (g_test_rand_bit ());
    ZaryRace race;

    for (int i = 0; i < 4; i++) {
      ZarySide side = i % 2;
      int point = zary_place_for_side (position.variant, side, g_test_rand_int_range (1, 7));
      g_assert_true (zary_position_add (&position, side, point, 1, NULL));
    }
    g_assert_true (zary_race_solve (&race, &position, NULL, NULL));
    g_assert_cmpfloat_with_epsilon (race.win, naive_win (&position), 1e-12);
  }
}

static void test_method_changes_above_eight (void)
{
  g_assert_true (solve ("short me=1x8 opp=24x8").two_sided);
  g_assert_false (solve ("short me=1x9 opp=24x8").two_sided);
  g_assert_false (solve ("short me=1x8 opp=24x9").two_sided);
}

static void test_estimate (void)
{
  /* I need two doubles in three rolls, and the opponent none in two. */
  const double three_rolls = 1 - 5.0 / 6 * 5 / 6 * 5 / 6 - 3 * (1.0 / 6) * 5 / 6 * 5 / 6;
  ZaryRace race = solve ("long me=1x9 opp=13x6");
  g_autofree char *win = zary_nardy_describe_win (&race);

  g_assert_cmpfloat_with_epsilon (race.win, three_rolls * 25 / 36, 1e-12);
  g_assert_cmpstr (win, ==, "about 5.144\u00a0%");
}

static void test_proved_is_no_estimate (void)
{
  ZaryRace won = solve ("long me=2,1x2 opp=18x5,17x5,16x5");
  ZaryRace lost = solve ("long me=6x5,5x5,4x5 opp=14,13x2");
  g_autofree char *win = zary_nardy_describe_win (&won);
  g_autofree char *loss = zary_nardy_describe_win (&lost);

  g_assert_cmpstr (win, ==, "100\u00a0%");
  g_assert_cmpstr (loss, ==, "0\u00a0%");
  test_assert_contains (zary_nardy_describe_race_method (&won), "Certain");
}

static void test_certainty (void)
{
  ZaryRace nearly = solve ("short me=2x8 opp=19x15");

  g_assert_cmpfloat (nearly.win, <, 1);
  g_assert_cmpfloat (solve ("short me=6x15 opp=23x8").win, >, 0);
  g_assert_cmpfloat (solve ("short me=1x4 opp=19x15").win, ==, 1);
  g_assert_cmpfloat (solve ("short me=1x4 opp=19x5").win, ==, 1);
  g_assert_cmpfloat (solve ("short me=6x5 opp=24").win, ==, 0);
}

static void test_waste (void)
{
  ZaryRace race = solve ("long me=1 opp=15");
  g_assert_cmpfloat_with_epsilon (race.sides[ZARY_SIDE_ME].wasted_pips, 43.0 / 6, 1e-12);
  g_assert_cmpfloat_with_epsilon (race.sides[ZARY_SIDE_OPP].wasted_pips, 31.0 / 6, 1e-12);
}

static void test_cancel (void)
{
  g_autoptr (ZaryWork) work = zary_work_new ();
  g_autoptr (GError) race_error = NULL;
  g_autoptr (GError) risk_error = NULL;
  ZaryPosition position = board_from_text ("short me=6x8 opp=19x8");
  ZaryRace race;
  ZaryRisk risk;

  zary_work_cancel (work);
  g_assert_false (zary_race_solve (&race, &position, work, &race_error));
  g_assert_error (race_error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (zary_risk_compute (&risk, &position, work, &risk_error));
  g_assert_error (risk_error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/race/mean-rolls", test_mean_rolls);
  g_test_add_func ("/nardy/race/wins", test_wins);
  g_test_add_func ("/nardy/race/random-wins", test_random_wins);
  g_test_add_func ("/nardy/race/method", test_method_changes_above_eight);
  g_test_add_func ("/nardy/race/estimate", test_estimate);
  g_test_add_func ("/nardy/race/certainty", test_certainty);
  g_test_add_func ("/nardy/race/proved", test_proved_is_no_estimate);
  g_test_add_func ("/nardy/race/waste", test_waste);
  g_test_add_func ("/nardy/race/cancel", test_cancel);
  return g_test_run ();
}
