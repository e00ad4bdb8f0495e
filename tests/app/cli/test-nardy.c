#include "core/base/error.h"
#include "core/nardy/answer.h"
#include "core/nardy/topic.h"
#include "tests/support/support.h"

#define SEVEN_AWAY "'short me=13 opp=10x2,9x2,6'"

#define assert_member(object, member, expected)                                                    \
  g_assert_cmpstr (json_object_get_string_member (object, member), ==, expected)

static JsonObject *get_item (JsonObject *object, const char *list, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (object, list), index);
}

static guint count_plays (const char *arguments)
{
  g_autoptr (JsonObject) json = test_run_cli_json ("nardy %s", arguments);
  return json_array_get_length (json_object_get_array_member (json, "plays"));
}

static void test_json (void)
{
  g_autoptr (JsonObject) json = test_run_cli_json ("nardy " SEVEN_AWAY " --tries 2");
  JsonObject *four_three = get_item (json, "rolls", 8);

  assert_member (json, "position", "short me=13 opp=10x2,9x2,6");
  assert_member (json, "goal", "hit");
  assert_member (json, "probability", "1/9");
  assert_member (json, "at_least_once", "17/81");
  assert_member (json, "every_time", "1/81");
  assert_member (json, "xgid", "XGID=------a--bb--A------------:0:0:1:00:0:0:0:0:10");
  g_assert_cmpint (json_object_get_int_member (json, "count"), ==, 4);
  g_assert_cmpint (json_object_get_int_member (json, "open"), ==, 6);
  g_assert_cmpint (json_object_get_int_member (json_object_get_object_member (json, "pips"), "opp"),
                   ==, 81);
  assert_member (four_three, "roll", "43");
  assert_member (four_three, "reason", "closed");
  g_assert_true (json_object_get_null_member (four_three, "play"));
  assert_member (get_item (json, "rolls", 11), "play", "13/6*");
  g_assert_false (json_object_has_member (json, "plays"));
  g_assert_false (json_object_has_member (json, "risk"));
}

static void test_default_goals (void)
{
  g_autoptr (JsonObject) on_bar = test_run_cli_json ("nardy short me=bar opp=19x2");
  g_autoptr (JsonObject) long_start = test_run_cli_json ("nardy long");
  g_autoptr (JsonObject) by_id = test_run_cli_json ("nardy AAABAEAAAAAAAA");

  assert_member (on_bar, "goal", "enter");
  assert_member (long_start, "goal", "full");
  g_assert_false (json_object_has_member (long_start, "gnubg_id"));
  assert_member (by_id, "position", "short me=13 opp=8");
}

static void test_shots (void)
{
  g_autoptr (JsonObject) json = test_run_cli_json ("nardy 'short me=13 opp=8,1' --roll 25 --shots");
  JsonObject *hitting = get_item (json, "plays", 0);
  JsonObject *quiet = get_item (json, "plays", 1);

  assert_member (hitting, "position", "short me=6 opp=bar,1");
  g_assert_true (json_object_get_boolean_member (hitting, "meets_goal"));
  g_assert_false (json_object_get_boolean_member (quiet, "meets_goal"));
  g_assert_cmpint (json_object_get_int_member (quiet, "shots"), ==, 15);
  g_assert_cmpint (json_object_get_int_member (get_item (json, "rolls", 11), "fewest_shots"), ==,
                   15);

  g_autoptr (JsonObject) stuck =
      test_run_cli_json ("nardy 'short me=bar,6 opp=24x2,23x2,22x2,21x2,20x2,19x2,1' --shots");
  assert_member (stuck, "risk", "5/12");
}

static void test_long_rules (void)
{
  g_assert_cmpuint (count_plays ("'long me=8,6x10,5,4,3,1 opp=12x15' --roll 65"), ==, 2);
  g_assert_cmpuint (count_plays ("'long me=8,6x10,5,4,3,1 opp=12x15' --roll 65 --block-rule move"),
                    ==, 1);

  g_autoptr (JsonObject) usual = test_run_cli_json ("nardy 'long me=24x15 opp=14' --roll 55");
  g_autoptr (JsonObject) any =
      test_run_cli_json ("nardy 'long me=24x15 opp=14' --roll 55 --head-rule any");
  assert_member (get_item (usual, "plays", 0), "play", "24/19");
  assert_member (get_item (any, "plays", 0), "play", "24/19(2)");
}

static void test_most_tries (void)
{
  g_autoptr (JsonObject) json = test_run_cli_json ("nardy short --goal double --tries 10000");
  g_auto (TestRun) run = test_run_cli ("nardy short --goal double --tries 10000");

  /* "1/" and the 7,782 digits of 6 to the 10,000th. */
  g_assert_cmpuint (strlen (json_object_get_string_member (json, "every_time")), ==, 7784);
  test_assert_contains (run.out, "99.9999");
  test_assert_contains (run.out, "same position");
}

static void test_race (void)
{
  g_autoptr (JsonObject) json = test_run_cli_json ("race 'long me=6 opp=13'");
  g_autoptr (JsonObject) estimate = test_run_cli_json ("race 'short me=6x9 opp=19x9'");
  JsonObject *mean_rolls = json_object_get_object_member (json, "mean_rolls");

  assert_member (json, "method", "two-sided");
  g_assert_cmpfloat (json_object_get_double_member (json, "win"), ==, 0.75);
  g_assert_cmpfloat (json_object_get_double_member (mean_rolls, "me"), ==, 1.25);
  g_assert_cmpfloat (json_object_get_double_member (mean_rolls, "opp"), ==, 1);
  assert_member (estimate, "method", "one-sided");
}

static void test_refusals (void)
{
  static const char *const refusals[][2] = {
    { "nardy 'short me=6x16'", "more than 15" },
    { "nardy long --goal hit:8", "land:8" },
    { "nardy long --goal enter", "land:P" },
    { "nardy long --shots", "no hits" },
    { "nardy short --goal win", "“win” is not a goal" },
    { "nardy short --goal land", "land:P" },
    { "nardy short --goal land:25", "from 1 to 24" },
    { "nardy short --goal shows:7", "from 1 to 6" },
    { "nardy short --goal rolls:70", "not a roll" },
    { "nardy short --roll 07", "not a roll" },
    { "nardy short --tries 0", "10,000" },
    { "nardy short --tries 10001", "10,000" },
    { "nardy short --block-rule move", "long nardy only" },
    { "nardy long --head-rule never", "neither “doubles” nor “any”" },
    { "race short", "on roll still has a checker outside" },
    { "race 'long me=6 opp=19'", "opponent still has a checker outside" },
    { "race 'short me=6 opp='", "one side has none" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    test_assert_cli_refuses (refusals[i][0], refusals[i][1]);
}

static void test_russian (void)
{
  test_set_language ("ru");
  g_auto (TestRun) run = test_run_cli ("nardy " SEVEN_AWAY " --roll 52");
  test_set_language ("en");

  test_assert_contains (run.out, "4 из 36");
  test_assert_contains (run.out, "Пункты 10 и 9 закрыты.");
  test_assert_contains (run.out, "1 допустимый ход");
}

static void test_normal_form (void)
{
  g_autoptr (ZaryFields) typed =
      zary_fields_new_with ("position", "ДЛИННЫЕ", "tries", "1 000", "roll", "3-5", "block-rule",
                            "MOVE", "head-rule", "doubles", "shots", "false", NULL);
  g_autoptr (ZaryFields) expected =
      zary_fields_new_with ("position", "long me=24x15 opp=12x15", "goal", "full", "tries", "1000",
                            "roll", "53", "block-rule", "move", NULL);
  g_autoptr (ZaryFields) normal = zary_nardy_topic.normalize (typed, NULL);

  g_assert_true (zary_fields_equal (normal, expected));
}

static void test_refusal_keeps_the_rest (void)
{
  g_autoptr (ZaryFields) fields = zary_fields_new_with ("position", "long", "tries", "many", "roll",
                                                        "66", "race", "true", NULL);
  g_autoptr (GError) error = NULL;
  ZaryNardyQuestion question;

  g_assert_false (zary_nardy_question_read (&question, fields, &error));
  g_assert_cmpstr (zary_error_get_field (error), ==, "tries");
  g_assert_cmpint (question.position.variant, ==, ZARY_VARIANT_LONG);
  g_assert_cmpint (question.roll.high, ==, 6);
  g_assert_false (question.race);
}

static void test_previous_answer (void)
{
  g_autoptr (ZaryFields) fields =
      zary_fields_new_with ("position", "short me=6 opp=24", "race", "true", NULL);
  g_autoptr (ZaryWork) cancelled = zary_work_new ();
  g_autoptr (ZaryAnswer) first = zary_nardy_topic.answer (fields, NULL, NULL, NULL);

  /* Cancelled work stops any solver, so an answer can only come from the earlier one. */
  zary_work_cancel (cancelled);
  zary_fields_set (fields, "goal", "off");
  g_autoptr (ZaryAnswer) second = zary_nardy_topic.answer (fields, first, cancelled, NULL);
  g_assert_cmpfloat (zary_nardy_answer_get_race (ZARY_NARDY_ANSWER (second))->win, ==, 0.75);

  zary_fields_set (fields, "position", "short me=5 opp=24");
  g_assert_null (zary_nardy_topic.answer (fields, second, cancelled, NULL));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/cli/json", test_json);
  g_test_add_func ("/nardy/cli/default-goals", test_default_goals);
  g_test_add_func ("/nardy/cli/shots", test_shots);
  g_test_add_func ("/nardy/cli/long-rules", test_long_rules);
  g_test_add_func ("/nardy/cli/most-tries", test_most_tries);
  g_test_add_func ("/nardy/cli/race", test_race);
  g_test_add_func ("/nardy/cli/refusals", test_refusals);
  g_test_add_func ("/nardy/cli/russian", test_russian);
  g_test_add_func ("/nardy/topic/normal-form", test_normal_form);
  g_test_add_func ("/nardy/topic/refusal-keeps-the-rest", test_refusal_keeps_the_rest);
  g_test_add_func ("/nardy/topic/previous-answer", test_previous_answer);
  return g_test_run ();
}
