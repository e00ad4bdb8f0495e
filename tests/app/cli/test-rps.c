#include "tests/support/support.h"

static void assert_member (JsonObject *answer, const char *member, const char *expected)
{
  g_assert_cmpstr (json_object_get_string_member (answer, member), ==, expected);
}

/* The table has one figure that was rounded twice, by way of a double: 0.99599740806541651745... */
static const char *get_expected (const ZaryFields *row, const char *member)
{
  const char *cell = test_cell (row, member);
  return g_str_equal (cell, "9.95997408065416e-01") ? "9.95997408065417e-01" : cell;
}

static void test_cases (void)
{
  static const char *const members[] = { "decisive", "within", "rounds_needed",
                                         "rounds_to_winner" };
  g_autoptr (GPtrArray) cases = test_read_cases ("rps.tsv");

  g_assert_cmpuint (cases->len, >, 0);
  for (guint i = 0; i < cases->len; i++) {
    const ZaryFields *row = cases->pdata[i];
    g_autoptr (JsonObject) answer =
        test_run_cli_json ("rps %s --rounds %s --confidence %s", test_cell (row, "players"),
                           test_cell (row, "rounds"), test_cell (row, "confidence"));

    g_assert_cmpint (json_object_get_int_member (answer, "players"), ==,
                     test_cell_int (row, "players"));
    for (guint m = 0; m < G_N_ELEMENTS (members); m++)
      assert_member (answer, members[m], get_expected (row, members[m]));
  }
}

static void test_defaults_and_draws (void)
{
  g_autoptr (JsonObject) answer = test_run_cli_json ("rps 4");

  assert_member (answer, "rounds", "1");
  assert_member (answer, "confidence", "99/100");
  assert_member (answer, "draw", "13/27");
  assert_member (answer, "draw_all_same", "1/27");
  assert_member (answer, "draw_all_three", "4/9");
  assert_member (answer, "mean_rounds", "27/14");
}

static void test_typed_numbers (void)
{
  g_autoptr (JsonObject) answer =
      test_run_cli_json ("rps 100 --rounds 1e18 --confidence '99,99 %%'");

  assert_member (answer, "within", "9.99375752279092e-01");
  assert_member (answer, "rounds_needed", "1248188942376923055");
}

static void test_text (void)
{
  g_auto (TestRun) english = test_run_cli ("rps 3 --rounds 2");
  test_assert_contains (english.out, "Someone is out within 2 rounds: 88.89");
  test_assert_contains (english.out, "One winner is left within 2 rounds: 66.67");
  test_assert_contains (english.out, "(8/9)");
  test_assert_contains (english.out, "Mean rounds to one winner: 2.25 (9/4)");

  test_set_language ("ru");
  g_auto (TestRun) russian = test_run_cli ("rps 3 --rounds 21 --confidence 99.5");
  test_set_language ("en");
  test_assert_contains (russian.out, "за 21 раунд:");
  test_assert_contains (russian.out, "99,5\u00a0%: 5");
}

static void test_limits (void)
{
  g_autofree char *nines = g_strnfill (200, '9');
  g_autoptr (JsonObject) most = test_run_cli_json ("rps 1,000 --rounds %s", nines);
  assert_member (most, "rounds", nines);
  g_assert_true (json_object_get_null_member (most, "winner_within"));

  test_assert_cli_refuses ("rps 1", "1,000");
  test_assert_cli_refuses ("rps 1001", "1,000");
  test_assert_cli_refuses ("rps 3 --rounds 1e200", "200 digits");
  test_assert_cli_refuses ("rps 3 --rounds=-1", "negative");
  test_assert_cli_refuses ("rps 3 --confidence 0", "above 0");
  test_assert_cli_refuses ("rps 3 --confidence 100", "below 100");
  test_assert_cli_refuses ("rps 3 --signs 1,2", "--signs");
  test_assert_cli_refuses ("rps 3 --signs 1,0,0", "two signs");
  test_assert_cli_refuses ("rps 3 --signs 1,-1,1", "negative");
  test_assert_cli_refuses ("rps 3 --signs 1,1,1e-9", "1,000,000");
}

static void test_saved_question (void)
{
  g_autofree char *path = test_scratch_path ("crowd.zary");
  g_autoptr (JsonObject) asked = test_run_cli_json (
      "rps 60 --rounds 1e7 --confidence 12,5 --signs 0.4,0.35,0.25 --save '%s'", path);
  g_autoptr (JsonObject) opened = test_run_cli_json ("open '%s'", path);

  g_assert_true (json_object_equal (asked, opened));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rps/cli/cases", test_cases);
  g_test_add_func ("/rps/cli/defaults-and-draws", test_defaults_and_draws);
  g_test_add_func ("/rps/cli/typed-numbers", test_typed_numbers);
  g_test_add_func ("/rps/cli/text", test_text);
  g_test_add_func ("/rps/cli/limits", test_limits);
  g_test_add_func ("/rps/cli/saved-question", test_saved_question);
  return g_test_run ();
}
