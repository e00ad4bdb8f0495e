#include "tests/support/support.h"

static void assert_member (JsonObject *object, const char *member, const char *expected)
{
  g_assert_cmpstr (json_object_get_string_member (object, member), ==, expected);
}

static void test_json (void)
{
  g_autoptr (JsonObject) json = test_run_cli_json ("dice 2к6 --ge 10 --table");
  const char *members[][2] = {
    { "expression", "2к6" }, { "min", "2" },       { "max", "12" },       { "mean", "7" },
    { "variance", "35/6" },  { "outcomes", "36" }, { "favourable", "6" }, { "probability", "1/6" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    assert_member (json, members[i][0], members[i][1]);

  JsonArray *table = json_object_get_array_member (json, "table");
  g_assert_cmpuint (json_array_get_length (table), ==, 11);
  assert_member (json_array_get_object_element (table, 5), "sum", "7");
  assert_member (json_array_get_object_element (table, 5), "ways", "6");
}

static void test_conditions (void)
{
  g_autoptr (JsonObject) none = test_run_cli_json ("dice 2d6");
  g_assert_false (json_object_has_member (none, "probability"));
  g_assert_false (json_object_has_member (none, "table"));
  g_autoptr (JsonObject) trailing = test_run_cli_json ("dice '2d6 < 4'");
  assert_member (trailing, "probability", "1/12");
  g_autoptr (JsonObject) negative = test_run_cli_json ("dice 4dF --le -4");
  assert_member (negative, "probability", "1/81");

  g_autoptr (JsonObject) band = test_run_cli_json ("dice 4dF --between -1..1");
  assert_member (band, "probability", "17/27");
  assert_member (band, "target_end", "1");

  g_auto (TestRun) run = test_run_cli ("dice --gt -2 -- -d6");
  test_assert_contains (run.out, "1/6");
}

static void test_sweep (void)
{
  g_autoptr (JsonObject) json = test_run_cli_json ("dice 'for s=4,8: d(s)' --ge 4");
  JsonObject *sweep = json_object_get_object_member (json, "sweep");
  assert_member (sweep, "name", "s");
  g_assert_cmpint (json_array_get_int_element (json_object_get_array_member (sweep, "values"), 1),
                   ==, 8);
  JsonArray *answers = json_object_get_array_member (json, "answers");
  assert_member (json_array_get_object_element (answers, 0), "probability", "1/4");
  assert_member (json_array_get_object_element (answers, 1), "probability", "5/8");
}

static void test_comparing (void)
{
  g_autoptr (JsonObject) two = test_run_cli_json ("dice d6 d4 --names 'Axe, Dagger'");
  assert_member (two, "beats", "7/12");
  assert_member (two, "ties", "1/6");
  assert_member (two, "loses", "1/4");
  JsonArray *answers = json_object_get_array_member (two, "answers");
  assert_member (json_array_get_object_element (answers, 1), "name", "Dagger");

  g_autoptr (JsonObject) six = test_run_cli_json ("dice d4 d6 d8 d10 d12 d20 --eq 1");
  answers = json_object_get_array_member (six, "answers");
  assert_member (json_array_get_object_element (answers, 5), "probability", "1/20");
  g_assert_false (json_object_has_member (six, "beats"));
}

static void test_text_keeps_every_digit (void)
{
  g_auto (TestRun) run = test_run_cli ("dice 20d100 --eq 20");
  g_assert_cmpint (run.status, ==, 0);
  test_assert_contains (run.out, "1 / 10000000000000000000000000000000000000000\n");
}

static void test_refusals (void)
{
  test_assert_cli_refuses ("dice 2d6 --eq 7 --ge 3", "only one condition");
  test_assert_cli_refuses ("dice '2d6>7' --ge 3", "only one condition");
  test_assert_cli_refuses ("dice 2d6 --between 7", "“7..9”");
  test_assert_cli_refuses ("dice 2d6 --eq ''", "whole number");
  test_assert_cli_refuses ("dice 2d6 --eq '\u00A0'", "whole number");
  test_assert_cli_refuses ("dice 2d6 --rolls 1000001", "1,000,000");
  test_assert_cli_refuses ("dice 2d6 --eq 1.5", "1.5");
  test_assert_cli_refuses ("dice d2 d3 d4 d5 d6 d7 d8", "At most 6");
  test_assert_cli_refuses ("dice d2 d3 --names a,b,c", "more names");
  test_assert_cli_refuses ("dice 2d6 --from 9 --to 3", "--to");
  test_assert_cli_refuses ("dice d6 1+4к6k3", "keep the lowest.\n  1+4к6k3\n       ^");
  test_assert_cli_refuses ("dice 10000d10000", "1 GiB");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/cli/json", test_json);
  g_test_add_func ("/dice/cli/conditions", test_conditions);
  g_test_add_func ("/dice/cli/sweep", test_sweep);
  g_test_add_func ("/dice/cli/comparing", test_comparing);
  g_test_add_func ("/dice/cli/text", test_text_keeps_every_digit);
  g_test_add_func ("/dice/cli/refusals", test_refusals);
  return g_test_run ();
}
