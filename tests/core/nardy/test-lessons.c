/* What the nardy lessons say must hold, and by a margin that outlasts a retraining. */
#include "core/document/course.h"
#include "core/nardy/answer.h"
#include "core/nardy/topic.h"
#include "core/nardy/words/describe.h"
#include "tests/support/support.h"

/* With the field @key, unless it is NULL, in place of the lesson's. */
static ZaryNardyAnswer *ask (const char *id, const char *key, const char *value)
{
  g_autoptr (ZaryDocument) lesson = zary_course_open (id, NULL);

  if (key != NULL)
    zary_fields_set (lesson->question, key, value);
  return ZARY_NARDY_ANSWER (zary_nardy_topic.answer (lesson->question, NULL, NULL, NULL));
}

static const ZaryRankedPlay *get_play (ZaryNardyAnswer *answer, guint rank)
{
  return &g_array_index (zary_nardy_answer_get_judgement (answer)->plays, ZaryRankedPlay, rank);
}

static void assert_best_is (ZaryNardyAnswer *answer, const char *expected, double margin)
{
  g_autofree char *best = zary_route_to_text (&get_play (answer, 0)->play.route, 0);

  g_assert_cmpstr (best, ==, expected);
  g_assert_cmpfloat (get_play (answer, 1)->loss, >, margin);
}

/* A side lacks checkers only if it can have been bearing off. */
static void assert_could_arise (const ZaryPosition *position)
{
  ZaryPlaces outside = zary_position_get_places (position, ZARY_SIDE_ME, 1) &
                       ~zary_places_up_to (ZARY_N_HOME_POINTS);
  int may_have_been_hit = position->variant == ZARY_VARIANT_SHORT ? 1 : 0;

  if (zary_position_count_on_board (position, ZARY_SIDE_ME) < ZARY_N_CHECKERS)
    g_assert_cmpint (zary_places_count (outside), <=, may_have_been_hit);
  g_assert_false (zary_position_is_over (position));
}

static void test_boards_could_arise (void)
{
  g_autoptr (GPtrArray) chapters = zary_course_list_chapters ();

  for (guint i = 0; i < chapters->len; i++) {
    const GArray *entries = ((const ZaryChapter *) chapters->pdata[i])->entries;

    for (guint j = 0; j < entries->len; j++) {
      const char *id = g_array_index (entries, ZaryCourseEntry, j).id;
      g_autoptr (ZaryDocument) lesson = zary_course_open (id, NULL);
      ZaryNardyQuestion question;

      if (lesson->topic != &zary_nardy_topic)
        continue;
      g_test_message ("%s", id);
      g_assert_true (zary_nardy_question_read (&question, lesson->question, NULL));
      ZaryPosition turned = zary_position_turn (&question.position);

      assert_could_arise (&question.position);
      assert_could_arise (&turned);
    }
  }
}

static void test_behind_and_winning (void)
{
  g_autoptr (ZaryNardyAnswer) answer = ask ("judge-who-wins", NULL, NULL);
  const ZaryPosition *position = &zary_nardy_answer_get_question (answer)->position;
  ZaryChances chances = zary_nardy_answer_get_judgement (answer)->outlook.chances;

  g_assert_cmpint (zary_position_get_pips (position, ZARY_SIDE_ME), >,
                   zary_position_get_pips (position, ZARY_SIDE_OPP) + 40);
  g_assert_cmpfloat (zary_chances_get_win (chances, 1), >, 0.7);
  g_assert_cmpfloat (zary_chances_get_win (chances, 2), >, 0.2);
}

static void test_bad_double (void)
{
  g_autoptr (ZaryNardyAnswer) answer = ask ("judge-rolls", NULL, NULL);
  const ZaryRankedPlay *rolls = zary_nardy_answer_get_judgement (answer)->rolls;
  const ZaryRoll sixes = zary_roll_of (6, 6);

  g_assert_cmpfloat (zary_rolls_get_luck (rolls, sixes), <, -0.15);
  g_assert_cmpint (rolls[zary_roll_get_index (sixes)].play.after.checkers[ZARY_SIDE_ME][11], ==, 0);
}

static void test_opening (void)
{
  g_autoptr (ZaryNardyAnswer) answer = ask ("judge-opening", NULL, NULL);

  assert_best_is (answer, "8/5 6/5", 0.08);
}

static void test_fewest_shots (void)
{
  g_autoptr (ZaryNardyAnswer) answer = ask ("judge-fewest-shots", NULL, NULL);
  const ZaryContrast *contrast = zary_nardy_answer_get_contrast (answer);

  g_assert_cmpint (contrast->chosen.counts.of[ZARY_COUNT_SHOTS], ==, 0);
  g_assert_cmpint (contrast->best.counts.of[ZARY_COUNT_SHOTS], >, ZARY_N_CELLS / 2);
  g_assert_cmpint (contrast->best.counts.of[ZARY_COUNT_HITS], ==, 1);
  g_assert_cmpfloat (contrast->chosen.play.loss, >, 0.15);
}

static void test_gap_in_the_block (void)
{
  g_autoptr (ZaryNardyAnswer) answer = ask ("judge-block", NULL, NULL);
  const ZaryContrast *contrast = zary_nardy_answer_get_contrast (answer);

  assert_best_is (answer, "16/9", 0.08);
  g_assert_cmpint (contrast->best.counts.of[ZARY_COUNT_LONGEST_BLOCK], ==, 5);
  g_assert_cmpint (contrast->chosen.counts.of[ZARY_COUNT_LONGEST_BLOCK], ==, 2);
}

static void test_saving_the_mars (void)
{
  g_autoptr (ZaryNardyAnswer) answer = ask ("judge-save-mars", NULL, NULL);

  assert_best_is (answer, "11/6 8/6", 0.03);
  g_assert_cmpfloat (zary_chances_get_win (get_play (answer, 0)->estimate.chances, 1), <, 0.01);
}

static void test_run_or_stay (void)
{
  g_autoptr (ZaryNardyAnswer) for_points = ask ("judge-wins-alone", NULL, NULL);
  g_autoptr (ZaryNardyAnswer) for_wins = ask ("judge-wins-alone", "gammons", "false");
  const ZaryPosition *stays = &get_play (for_wins, 0)->play.after;
  const GArray *plays = zary_nardy_answer_get_judgement (for_points)->plays;

  g_assert_cmpint (stays->checkers[ZARY_SIDE_ME][24], ==, 1);
  g_assert_cmpint (get_play (for_points, 0)->play.after.checkers[ZARY_SIDE_ME][24], ==, 0);
  g_assert_cmpfloat (zary_ranked_plays_find (plays, stays)->loss, >, 0.05);
}

/* The roll that a lesson opens with fails for the reason that its note gives. */
static void test_reasons (void)
{
  static const struct {
    const char *id, *reason;
  } cases[] = {
    { "hit-closed", "Point 8 is closed" },
    { "hit-seven-blocked", "are both closed" },
    { "hit-from-bar", "enter from the bar first" },
    { "hit-both-dice", "as much of the roll as you can" },
    { "hit-larger-die", "Only one die can be played" },
    { "long-closed", "Point 9 is closed" },
    { "long-no-hit", "Point 8 is closed" },
    { "long-block-illegal", "shut in all 15" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDocument) lesson = zary_course_open (cases[i].id, NULL);
    g_autoptr (ZaryNardyAnswer) answer = ask (cases[i].id, NULL, NULL);
    ZaryRoll roll = ZARY_NO_ROLL;

    g_assert_true (zary_roll_parse (&roll, zary_fields_get (lesson->view, "roll", ""), NULL));
    g_autofree char *reason = zary_nardy_answer_explain (answer, roll);
    test_assert_contains (reason, cases[i].reason);
  }
}

static void test_each_side_sums_its_own_points (void)
{
  const ZaryPosition start = zary_position_start (ZARY_VARIANT_SHORT);
  const ZaryPosition heads = zary_position_start (ZARY_VARIANT_LONG);
  const ZaryPosition empty = zary_position_empty (ZARY_VARIANT_SHORT);

  for (ZarySide side = ZARY_SIDE_ME; side <= ZARY_SIDE_OPP; side++) {
    g_autofree char *in_short = zary_nardy_describe_pip_sum (&start, side);
    g_autofree char *in_long = zary_nardy_describe_pip_sum (&heads, side);
    g_autofree char *of_none = zary_nardy_describe_pip_sum (&empty, side);

    g_assert_cmpstr (in_short, ==, "2×24 + 5×13 + 3×8 + 5×6 = 167");
    g_assert_cmpstr (in_long, ==, "15×24 = 360");
    g_assert_cmpstr (of_none, ==, "0");
  }
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/lessons/boards-could-arise", test_boards_could_arise);
  g_test_add_func ("/nardy/lessons/behind-and-winning", test_behind_and_winning);
  g_test_add_func ("/nardy/lessons/bad-double", test_bad_double);
  g_test_add_func ("/nardy/lessons/opening", test_opening);
  g_test_add_func ("/nardy/lessons/fewest-shots", test_fewest_shots);
  g_test_add_func ("/nardy/lessons/gap-in-the-block", test_gap_in_the_block);
  g_test_add_func ("/nardy/lessons/saving-the-mars", test_saving_the_mars);
  g_test_add_func ("/nardy/lessons/run-or-stay", test_run_or_stay);
  g_test_add_func ("/nardy/lessons/reasons", test_reasons);
  g_test_add_func ("/nardy/lessons/each-side-sums-its-own-points",
                   test_each_side_sums_its_own_points);
  return g_test_run ();
}
