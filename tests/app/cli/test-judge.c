#include "tests/support/support.h"

#define SHORT_START "short me=24x2,13x5,8x3,6x5 opp=1x2,12x5,17x3,19x5"
#define LONG_START "long me=24x15 opp=12x15"

static JsonObject *get_entry (JsonObject *answer, const char *list, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (answer, list), index);
}

static guint count_entries (JsonObject *answer, const char *list)
{
  return json_array_get_length (json_object_get_array_member (answer, list));
}

static void test_rolls (void)
{
  g_autoptr (JsonObject) answer = test_run_cli_json ("judge 'short me=6 opp=19'");

  g_assert_cmpstr (json_object_get_string_member (answer, "method"), ==, "exact");
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (answer, "win"), 13.0 / 16, 1e-12);
  g_assert_cmpuint (count_entries (answer, "rolls"), ==, 21);
  g_assert_cmpstr (json_object_get_string_member (get_entry (answer, "rolls", 20), "play"), ==,
                   "6/off");
}

static void test_named_plays (void)
{
  g_autoptr (JsonObject) answer = test_run_cli_json (
      "judge " SHORT_START " --roll 31 --depth 1 --play '24/21 24/23' --play '6/3 6/5'");

  g_assert_cmpuint (count_entries (answer, "plays"), ==, 3);
  g_assert_cmpstr (json_object_get_string_member (get_entry (answer, "plays", 0), "play"), ==,
                   "8/5 6/5");
  for (guint i = 1; i < 3; i++) {
    g_assert_cmpint (json_object_get_int_member (get_entry (answer, "plays", i), "depth"), ==, 1);
    g_assert_cmpfloat (json_object_get_double_member (get_entry (answer, "plays", i), "loss"), >,
                       0.08);
  }
}

static void test_rollout (void)
{
  g_autoptr (JsonObject) answer = test_run_cli_json (
      "judge 'long me=9,8,3 opp=20,21,15' --roll 21 --rollout 40 --seed 5 --no-gammons");
  JsonObject *best = get_entry (answer, "plays", 0);

  g_assert_cmpstr (json_object_get_string_member (answer, "method"), ==, "rollout");
  g_assert_cmpint (json_object_get_int_member (answer, "games"), ==, 40);
  g_assert_cmpfloat (json_object_get_double_member (best, "error"), >, 0);
}

static void test_refusals (void)
{
  test_assert_cli_refuses ("judge 'short me= opp='", "empty");
  test_assert_cli_refuses ("judge 'short me=bar,6x2,5x2,4x2,3x2,2x2,1x2 "
                           "opp=bar,19x2,20x2,21x2,22x2,23x2,24x2'",
                           "never ends");
  test_assert_cli_refuses ("judge " SHORT_START " --roll 55 --play '24/14 13/3'", "--play");
  test_assert_cli_refuses ("judge " LONG_START " --roll 65 --play '24/18 24/19'", "head");
  test_assert_cli_refuses ("judge " SHORT_START " --play 24/13", "roll");
  test_assert_cli_refuses ("judge " SHORT_START " --depth 4", "--depth");
  test_assert_cli_refuses ("judge " SHORT_START " --seed 4", "--rollout");
  test_assert_cli_refuses ("judge", "POSITION");
  test_assert_cli_refuses ("judge --batch " SHORT_START, "standard input");
  test_assert_cli_refuses ("judge --batch --roll 65", "--roll");
  test_assert_cli_refuses ("judge --batch --depth 9", "--depth");
  test_assert_cli_refuses ("judge --batch --export a.png", "--export");
}

static JsonObject *parse_line (const char *line)
{
  g_autoptr (JsonNode) node = json_from_string (line, NULL);

  g_assert_nonnull (node);
  return json_node_dup_object (node);
}

static void test_batch (void)
{
  g_auto (TestRun) run = test_run_shell (
      "printf '\\357\\273\\277" SHORT_START "\\t31\\r\\n\\n" LONG_START "\\nnonsense \\377\\t65\\n"
      "short me=bar opp=19x2\\t66' | zary-cli judge --batch --depth 1");
  g_auto (GStrv) lines = g_strsplit (run.out, "\n", 0);

  g_assert_cmpint (run.status, ==, 2);
  g_assert_cmpuint (g_strv_length (lines), ==, 5);

  g_autoptr (JsonObject) played = parse_line (lines[0]);
  g_autoptr (JsonObject) assessed = parse_line (lines[1]);
  g_autoptr (JsonObject) refused = parse_line (lines[2]);
  g_autoptr (JsonObject) stuck = parse_line (lines[3]);
  g_assert_cmpuint (count_entries (played, "plays"), ==, 1);
  g_assert_cmpstr (json_object_get_string_member (get_entry (played, "plays", 0), "play"), ==,
                   "8/5 6/5");
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (assessed, "win"), 0.55, 0.05);
  g_assert_true (json_object_has_member (refused, "error"));
  g_assert_cmpuint (count_entries (stuck, "plays"), ==, 0);
}

/* The asker waits for the first answer before it ends the input. */
static void test_batch_answers_at_once (void)
{
  g_autofree char *pipe = test_scratch_path ("answers");
  g_autofree char *script = g_strdup_printf ("mkfifo '%s'; exec 3>&1; { printf '" LONG_START
                                             "\\t21\\n'; head -n 1 '%s' >&3; true; } | "
                                             "timeout 120 zary-cli judge --batch --depth 0 > '%s'",
                                             pipe, pipe, pipe);
  g_auto (TestRun) run = test_run_shell (script);

  g_assert_cmpint (run.status, ==, 0);
  test_assert_contains (run.out, "\"24/21\"");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/judge/rolls", test_rolls);
  g_test_add_func ("/judge/named-plays", test_named_plays);
  g_test_add_func ("/judge/rollout", test_rollout);
  g_test_add_func ("/judge/refusals", test_refusals);
  g_test_add_func ("/judge/batch", test_batch);
  g_test_add_func ("/judge/batch/answers-at-once", test_batch_answers_at_once);
  return g_test_run ();
}
