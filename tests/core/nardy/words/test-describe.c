/* Goal text, play notation, and the sentences that give reasons. */
#include "core/nardy/words/describe-goal.h"
#include "core/nardy/words/describe.h"
#include "tests/core/nardy/boards.h"

static void test_goal_text (void)
{
  static const char *const goals[][3] = {
    { " HIT ", "hit", "Hit a blot" },
    { "hit: 24", "hit:24", "Hit on point 24" },
    { "block:6", "block:6", "Hold 6 points in a row" },
    { "shows:6, 5,6", "shows:5,6", "Roll 5 or 6 on either die" },
    { "rolls:2-5,44,16", "rolls:44,52,61", "Roll 4-4, 5-2 or 6-1" },
    { "rolls:", "rolls:", "Rolls ticked by hand" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (goals); i++) {
    ZaryGoal goal = goal_from_text (goals[i][0]);
    g_autofree char *text = zary_goal_to_text (&goal);
    g_autofree char *words = zary_nardy_describe_goal (&goal);

    g_assert_cmpstr (text, ==, goals[i][1]);
    g_assert_cmpstr (words, ==, goals[i][2]);
  }
}

static void test_suggestions_can_be_saved (void)
{
  for (int i = 0; i < 100; i++) {
    ZaryPosition position = board_at_random (g_test_rand_bit ());

    for (ZaryGoalKind kind = 0; kind < ZARY_N_GOAL_KINDS; kind++) {
      ZaryGoal goal = zary_goal_suggest (kind, &position);
      g_autofree char *text = zary_goal_to_text (&goal);
      ZaryGoal read = goal_from_text (text);
      g_assert_cmpmem (&read, sizeof read, &goal, sizeof goal);
    }
  }
}

static ZaryRoll roll_from_number (int digits)
{
  return zary_roll_of (digits / 10, digits % 10);
}

static void test_notation (void)
{
  static const struct {
    const char *position, *goal;
    int roll;
    const char *plays;
  } cases[] = {
    { "short me=13 opp=8", "hit", 52, "13/8*/6; 13/6" },
    { "short me=13 opp=", "land:11", 52, "13/11/6" },
    { "short me=13,6 opp=12x2,8,7x2,1x2", "hit", 51, "13/8* 6/5" },
    { "short me=barx2 opp=20", "enter", 65, "bar/19 bar/20*" },
    { "short me=24x2 opp=15x2", "full", 33, "24/18(2)" },
    { "short me=13x2 opp=8,3x2", "hit", 55, "13/8*(2)" },
    { "short me=6x3 opp=", "off", 66, "6/off(3)" },
    { "short me=2 opp=1", "off", 21, "2/1*/off" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    ZaryPosition position = board_from_text (cases[i].position);
    ZaryGoal goal = goal_from_text (cases[i].goal);
    g_autoptr (GArray) plays =
        zary_goal_plays_list (&position, DEFAULT_RULES, roll_from_number (cases[i].roll), &goal);
    g_autoptr (GString) all = g_string_new (NULL);

    for (guint j = 0; j < plays->len; j++) {
      g_autofree char *text =
          zary_nardy_describe_route (&g_array_index (plays, ZaryGoalPlay, j).route, &goal);
      g_string_append_printf (all, "%s%s", j > 0 ? "; " : "", text);
    }
    g_assert_cmpstr (all->str, ==, cases[i].plays);
  }
}

static void test_reasons (void)
{
  static const struct {
    const char *position, *goal;
    int roll;
    const char *sentence, *marked;
  } cases[] = {
    { "short me=13 opp=10x2,9x2,6", "hit", 43, "Points 10 and 9 are both closed.", "10 and 9" },
    { "short me=24,13 opp=22x2,11x2,9x2,7", "hit", 22, "Point 11 is closed.", "11" },
    { "short me=13 opp=10x2,8x2", "hit:8", 32, "Point 8 is closed.", "8" },
    { "short me=13 opp=6", "hit", 11, "These dice cannot do it", "" },
    { "short me=13 opp=6", "enter", 11, "You have no checker on the bar.", "" },
    { "short me=bar,13 opp=20x2,19x2,8", "hit", 32, "leaves too little of the roll for 13/8*", "" },
    { "short me=bar,13 opp=20x2,19x2,8", "hit", 65, "20 and 19 are both closed", "20 and 19" },
    { "short me=24,8 opp=18x2,7,1x2", "hit", 61, "8/7* does it, but you must play", "8 and 7" },
    { "short me=13 opp=12,6x2", "hit", 61, "it must be the 6, and 13/12* uses the 1", "13 and 12" },
    { "short me=6x2 opp=", "make:6", 21, "every legal play gives it up", "6" },
    { "long me=24x14,1 opp=12x15", "block:4", 21, "would take 2 checkers from the head", "24" },
    { "long me=24x9,10,7,6,5,4,3 opp=12x15", "block:6", 21, "10/8 would shut in all 15",
      "8, 7, 6, 5, 4 and 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    ZaryPosition position = board_from_text (cases[i].position);
    ZaryGoal goal = goal_from_text (cases[i].goal);
    ZaryGrid grid = grid_from_text (cases[i].position, cases[i].goal);
    const ZaryVerdict *verdict =
        &grid.verdicts[zary_roll_get_index (roll_from_number (cases[i].roll))];
    g_autofree char *sentence = zary_nardy_describe_verdict (verdict, &position, &goal);
    g_autofree char *marked = zary_nardy_describe_points (verdict->marks);

    test_assert_contains (sentence, cases[i].sentence);
    g_assert_cmpstr (marked, ==, cases[i].marked);
  }
}

static void test_nothing_on_the_board (void)
{
  static const char *const goals[] = { "hit", "enter", "enter-all", "full", "off", "off-all" };

  for (guint i = 0; i < G_N_ELEMENTS (goals); i++)
    g_assert_cmpint (grid_from_text ("short me= opp=8", goals[i]).open, ==, 0);
  g_assert_cmpint (grid_from_text ("short me= opp=8", "sum:7").count, ==, 6);
}

static void test_goal_already_met (void)
{
  static const struct {
    const char *position, *goal;
    gboolean is_met;
  } cases[] = {
    { "short", "make:6", TRUE },  { "short", "make:5", FALSE }, { "long", "block:1", TRUE },
    { "long", "block:2", FALSE }, { "short", "land:6", FALSE }, { "short", "double", FALSE },
    { "short", "full", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    ZaryPosition position = board_from_text (cases[i].position);
    ZaryGoal goal = goal_from_text (cases[i].goal);
    g_autofree char *remark = zary_nardy_describe_goal_remark (&position, &goal);

    g_assert_cmpint (remark != NULL && strstr (remark, "already meets") != NULL, ==,
                     cases[i].is_met);
  }
}

static void test_counting (void)
{
  static const char *const cases[][2] = {
    { "rolls:61,62,66", "Two different faces fall in two ways:\n6-1, 6-2\n\n"
                        "A double falls in one way:\n6-6\n\n2 × 2 + 1 = 5" },
    { "rolls:61,52,43", "Two different faces fall in two ways:\n4-3, 5-2, 6-1\n\n3 × 2 = 6" },
    { "rolls:52", "Two different faces fall in two ways:\n5-2" },
    { "rolls:11,44", "A double falls in one way:\n1-1, 4-4" },
    { "rolls:", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = zary_nardy_describe_counting (goal_from_text (cases[i][0]).set);

    g_assert_cmpstr (text, ==, cases[i][1]);
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/describe/goal-text", test_goal_text);
  g_test_add_func ("/nardy/describe/suggestions", test_suggestions_can_be_saved);
  g_test_add_func ("/nardy/describe/notation", test_notation);
  g_test_add_func ("/nardy/describe/reasons", test_reasons);
  g_test_add_func ("/nardy/describe/nothing-on-the-board", test_nothing_on_the_board);
  g_test_add_func ("/nardy/describe/already-met", test_goal_already_met);
  g_test_add_func ("/nardy/describe/counting", test_counting);
  return g_test_run ();
}
