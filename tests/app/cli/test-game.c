#include "tests/support/support.h"

static JsonObject *get_item (JsonObject *object, const char *list, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (object, list), index);
}

static void test_json (void)
{
  g_autoptr (JsonObject) answer =
      test_run_cli_json ("game %s", test_data_path ("matches/10-illegal-unmarked.mat"));
  JsonObject *game = get_item (answer, "games", 0);
  JsonObject *illegal = get_item (game, "turns", 5);

  g_assert_cmpstr (json_object_get_string_member (answer, "variant"), ==, "short");
  g_assert_cmpstr (
      json_array_get_string_element (json_object_get_array_member (answer, "players"), 1), ==,
      "South");
  g_assert_cmpint (json_object_get_int_member (game, "winner"), ==, 0);
  g_assert_cmpint (json_object_get_int_member (game, "points"), ==, 1);
  g_assert_cmpint (json_object_get_int_member (illegal, "player"), ==, 1);
  g_assert_cmpstr (json_object_get_string_member (illegal, "roll"), ==, "42");
  g_assert_cmpstr (json_object_get_string_member (illegal, "play"), ==, "13/6");
  g_assert_false (json_object_has_member (answer, "summary"));
  test_assert_contains (
      json_array_get_string_element (json_object_get_array_member (answer, "warnings"), 0),
      "Game 1, turn 6. An illegal play");
}

static void test_review (void)
{
  g_autoptr (JsonObject) answer =
      test_run_cli_json ("game %s --review --depth 0", test_data_path ("matches/12-setup.sgf"));
  JsonObject *game = get_item (answer, "games", 0);
  JsonObject *dance = get_item (game, "turns", 1);
  JsonObject *south = get_item (answer, "summary", 1);

  g_assert_true (json_object_get_null_member (game, "winner"));
  g_assert_true (json_object_get_null_member (dance, "play"));
  g_assert_true (json_object_get_null_member (dance, "best"));
  g_assert_cmpfloat (json_object_get_double_member (dance, "loss"), ==, 0);
  g_assert_cmpint (json_object_get_int_member (south, "entries"), ==, 2);
  g_assert_cmpfloat (json_object_get_double_member (south, "expected_entries"), >, 2);
}

static void test_exports (void)
{
  const char *sgf = test_data_path ("matches/12-setup.sgf");
  g_autofree char *mat = test_scratch_path ("game.MAT");
  g_autofree char *saved = test_scratch_path ("game.zary");
  g_autofree char *csv = test_scratch_path ("game.csv");
  g_autoptr (JsonObject) read =
      test_run_cli_json ("game %s --export %s --save %s", sgf, mat, saved);
  g_autoptr (JsonObject) from_mat = test_run_cli_json ("game %s", mat);
  g_autoptr (JsonObject) from_saved = test_run_cli_json ("open %s", saved);
  g_autoptr (JsonObject) reviewed = test_run_cli_json ("game %s --depth 0 --export %s", sgf, csv);
  g_autofree char *table = test_read_file (csv);

  g_assert_true (json_object_equal (read, from_mat));
  g_assert_true (json_object_equal (read, from_saved));
  g_assert_true (json_object_has_member (reviewed, "summary"));
  test_assert_contains (table, "Best play");
  test_assert_contains (table, "1,2,South,");
}

static void assert_refuses (const char *file, const char *options, const char *cause)
{
  g_autofree char *picture = test_scratch_path ("turn.png");
  g_autofree char *arguments =
      g_strdup_printf ("game %s %s --export %s", test_data_path (file), options, picture);

  test_assert_cli_refuses (arguments, cause);
}

static void test_refusals (void)
{
  g_autofree char *no_picture =
      g_strdup_printf ("game %s --game 99", test_data_path ("matches/12-setup.sgf"));

  test_assert_cli_refuses (no_picture, "--export");
  assert_refuses ("matches/12-setup.sgf", "--game 2", "There is no game 2");
  assert_refuses ("matches/12-setup.sgf", "--turn 9", "There is no turn 9");
  assert_refuses ("matches/12-setup.sgf", "--depth 4", "--depth");
  assert_refuses ("matches/12-setup.sgf", "--view review", "--review");
  assert_refuses ("matches/07-sixteen-checkers.mat", "", "Backgammon +1");
  assert_refuses ("inputs/gnubg-text.txt", "", ".mat");
  assert_refuses ("logs/plain.txt", "", "not a match record");
}

static double get_first_turn (JsonObject *answer, const char *member)
{
  return json_object_get_double_member (get_item (get_item (answer, "games", 0), "turns", 0),
                                        member);
}

static gint64 get_winner (JsonObject *answer)
{
  return json_object_get_int_member (get_item (answer, "games", 0), "winner");
}

/* What their notes say. */
static void test_lessons (void)
{
  g_autoptr (JsonObject) right = test_run_cli_json ("scenarios game-right-and-lost");
  g_autoptr (JsonObject) wrong = test_run_cli_json ("scenarios game-wrong-and-won");
  g_autoptr (JsonObject) turning = test_run_cli_json ("scenarios game-turning-point");
  g_autoptr (JsonObject) weaker = test_run_cli_json ("scenarios game-weaker-wins");
  g_autoptr (JsonObject) one_left =
      test_run_cli_json ("nardy 'short me=5 opp=19x2' --goal off-all");
  g_autoptr (JsonObject) two_left =
      test_run_cli_json ("nardy 'short me=4,2 opp=19x2' --goal off-all");

  g_assert_cmpint (json_object_get_int_member (one_left, "count"), ==, 31);
  g_assert_cmpint (json_object_get_int_member (two_left, "count"), ==, 23);
  g_assert_cmpfloat (get_first_turn (right, "loss"), ==, 0);
  g_assert_cmpint (get_winner (right), ==, 1);
  g_assert_cmpfloat (get_first_turn (wrong, "loss"), >, 0);
  g_assert_cmpint (get_winner (wrong), ==, 0);
  g_assert_cmpint (json_object_get_int_member (get_item (turning, "summary", 0), "hitting_rolls"),
                   ==, 0);
  g_assert_cmpint (get_winner (turning), ==, 1);
  g_assert_cmpfloat (json_object_get_double_member (get_item (weaker, "summary", 0), "mean_loss"),
                     >,
                     json_object_get_double_member (get_item (weaker, "summary", 1), "mean_loss"));
  g_assert_cmpint (get_winner (weaker), ==, 0);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/cli/game/json", test_json);
  g_test_add_func ("/cli/game/review", test_review);
  g_test_add_func ("/cli/game/exports", test_exports);
  g_test_add_func ("/cli/game/refusals", test_refusals);
  g_test_add_func ("/cli/game/lessons", test_lessons);
  return g_test_run ();
}
