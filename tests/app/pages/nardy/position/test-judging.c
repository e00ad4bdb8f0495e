/* The judge on the Position page, with no display. The positions are so clear that any fair weights
 * agree on them. */
#include "app/pages/nardy/position/model.h"
#include "app/pages/nardy/position/play-item.h"
#include "core/nardy/comparison.h"
#include "core/nardy/topic.h"
#include "tests/support/models.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/topics.h"

/* A race that is quick to roll out, but not yet the solver's. */
#define SHORT_RACE "short me=8,5,3 opp=22,20,18"

static void settle (ZaryPositionModel *model)
{
  test_model_settle (model);
  while (g_main_context_pending (NULL) ||
         zary_judging_is_busy (zary_position_model_get_judging (model)))
    g_main_context_iteration (NULL, TRUE);
}

static ZaryPositionModel *start (const char *position, const char *roll)
{
  ZaryPositionModel *model = test_model_start (ZARY_TYPE_POSITION_MODEL, NULL);
  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("position", position, "judge", "true", "roll", roll, NULL);
  g_autoptr (ZaryFields) view = zary_fields_new ();

  zary_page_model_load (ZARY_PAGE_MODEL (model), question, view);
  settle (model);
  return model;
}

static int get_index (ZaryPositionModel *model, guint row)
{
  g_autoptr (ZaryPlayItem) item =
      g_list_model_get_item (zary_position_model_get_plays (model), row);

  return item->index;
}

static const ZaryRankedPlay *get_row (ZaryPositionModel *model, guint row)
{
  return zary_nardy_answer_get_ranked (zary_position_model_get_answer (model),
                                       get_index (model, row));
}

static void assert_route_is (const ZaryRoute *route, const char *expected)
{
  g_autofree char *text = zary_route_to_text (route, 0);

  g_assert_cmpstr (text, ==, expected);
}

static void compare_play (ZaryPositionModel *model, const char *play)
{
  ZaryNardyQuestion question = zary_position_model_get_question (model);
  ZaryPlay wanted;

  g_assert_true (zary_attempt_text (&wanted, &question.judged.decision, play, NULL));
  for (guint row = 0; row < g_list_model_get_n_items (zary_position_model_get_plays (model)); row++)
    if (zary_position_equal (&get_row (model, row)->play.after, &wanted.after))
      zary_position_model_choose_play (model, get_index (model, row));
  zary_position_model_set_tab (model, ZARY_NARDY_TAB_WHY);
  settle (model);
}

static void test_plays_are_ranked (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short", "31");
  ZaryBoardScene scene = zary_position_model_get_scene (model);
  guint count = g_list_model_get_n_items (zary_position_model_get_plays (model));

  assert_route_is (&scene.route, "8/5 6/5");
  g_assert_cmpuint (count, ==, 16);
  g_assert_cmpfloat (get_row (model, 0)->loss, ==, 0);
  for (guint row = 1; row < count; row++)
    g_assert_cmpfloat (get_row (model, row)->loss, >=, get_row (model, row - 1)->loss);

  /* The bar follows the play on show. */
  zary_position_model_choose_play (model, get_index (model, count - 1));
  g_assert_cmpfloat (zary_position_model_get_scene (model).outlook.equity, <,
                     scene.outlook.equity - 0.1);
}

static void test_counts_come_first (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short", "31");

  zary_position_model_set_tab (model, ZARY_NARDY_TAB_PLAYS);
  zary_position_model_set_goal (model, (ZaryGoal){ ZARY_GOAL_LAND, 20 });
  settle (model);
  assert_route_is (&get_row (model, 0)->play.route, "24/20");
  assert_route_is (&get_row (model, 1)->play.route, "8/5 6/5");
  g_assert_null (test_model_get (model, "judge"));
}

static void test_nothing_stale_is_shown (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short me=6x2 opp=12x15", NULL);

  g_assert_cmpfloat (zary_position_model_get_scene (model).outlook.equity, >, 0);
  zary_position_model_swap_turn (model);
  g_assert_cmpfloat (zary_position_model_get_scene (model).outlook.equity, <=, 0);
  settle (model);
  g_assert_cmpfloat (zary_position_model_get_scene (model).outlook.equity, <, 0);
}

static void test_finished_board_has_no_number (void)
{
  static const char *const boards[] = { "short me= opp=", "long me=24x15 opp=", "short me= opp=3" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    g_autoptr (ZaryPositionModel) model = start (boards[i], "31");
    ZaryNardyAnswer *answer = zary_position_model_get_answer (model);
    ZaryBoardScene scene = zary_position_model_get_scene (model);
    g_auto (ZaryNardyStatement) said =
        zary_nardy_figure_describe (ZARY_NARDY_FIGURE_OUTLOOK, answer, ZARY_PLAYER_WHITE);
    g_autofree char *sentence = zary_nardy_figure_describe_warning (
        ZARY_NARDY_FIGURE_OUTLOOK, zary_nardy_answer_get_question (answer));

    g_assert_false (scene.has_outlook);
    g_assert_nonnull (zary_board_describe_finish (&scene));
    g_assert_null (said.value);
    g_assert_nonnull (sentence);
  }
}

static void test_wins_alone (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short me=2x2 opp=8x15", NULL);

  g_assert_cmpfloat (zary_position_model_get_scene (model).outlook.equity, >, 1.9);
  zary_position_model_set_scoring (model, ZARY_SCORING_WINS);
  settle (model);
  g_assert_cmpfloat_with_epsilon (zary_position_model_get_scene (model).outlook.equity, 1, 0.01);
  g_assert_cmpstr (test_model_get (model, "gammons"), ==, "false");
}

static void test_why_in_a_race_counts_no_blots (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short me=6x2,5x2 opp=21x2,20x2", "65");

  compare_play (model, "6/1 6/off");
  g_autoptr (GArray) rows = zary_comparison_list_rows (
      zary_nardy_answer_get_contrast (zary_position_model_get_answer (model)));
  test_assert_contains (g_array_index (rows, ZaryComparisonRow, 0).name, "off");
}

static void test_why (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short", "31");

  compare_play (model, "13/9");
  const ZaryContrast *contrast =
      zary_nardy_answer_get_contrast (zary_position_model_get_answer (model));
  g_autoptr (GArray) rows = zary_comparison_list_rows (contrast);
  const ZaryComparisonRow *shots = &g_array_index (rows, ZaryComparisonRow, 0);

  /* A blot eight away: 6-2, 5-3, 4-4 and 2-2. */
  test_assert_contains (shots->name, "Shots");
  g_assert_cmpstr (shots->chosen, ==, "6");
  g_assert_cmpstr (shots->best, ==, "0");

  zary_position_model_choose_reply (model, zary_roll_of (6, 2));
  ZaryBoardScene scene = zary_position_model_get_scene (model);

  g_assert_cmpint (scene.look.on_roll, ==, ZARY_PLAYER_BLACK);
  assert_route_is (&scene.route, "24/16*");

  zary_page_model_set_concealed (ZARY_PAGE_MODEL (model), TRUE);
  scene = zary_position_model_get_scene (model);
  g_assert_cmpint (zary_position_model_get_look (model).tab, ==, ZARY_NARDY_TAB_JUDGE);
  g_assert_false (scene.has_outlook);
  g_assert_cmpint (scene.route.n_steps, ==, 0);
}

static void test_poor_play_gets_the_full_look (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short", "31");

  g_assert_cmpint (get_row (model, 15)->estimate.depth, ==, 0);
  zary_position_model_choose_play (model, get_index (model, 15));
  zary_position_model_set_tab (model, ZARY_NARDY_TAB_WHY);
  settle (model);
  g_assert_cmpint (zary_nardy_answer_get_contrast (zary_position_model_get_answer (model))
                       ->chosen.play.estimate.depth,
                   ==, ZARY_JUDGE_DEFAULT_DEPTH);
}

/* What the page saves is answered with no page, as the command line does, and opens as it was. */
static void test_comparison_is_saved (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short", "31");
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();

  compare_play (model, "24/20");
  zary_page_model_save (ZARY_PAGE_MODEL (model), question, view);
  g_autoptr (ZaryAnswer) answer = zary_nardy_topic.answer (question, NULL, NULL, NULL);
  g_autoptr (ZaryPicture) picture =
      zary_picture_choose (&zary_nardy_topic, NULL, answer, view, NULL);
  g_auto (ZaryCaption) caption = { 0 };

  zary_picture_get_caption (picture, &caption);
  test_assert_contains (caption.question, "24/20");
  g_assert_true (g_str_has_prefix (caption.answer, "Verdict: blunder"));

  zary_position_model_clear (model);
  zary_page_model_load (ZARY_PAGE_MODEL (model), question, view);
  settle (model);
  ZaryBoardScene scene = zary_position_model_get_scene (model);

  g_assert_cmpint (zary_position_model_get_look (model).tab, ==, ZARY_NARDY_TAB_WHY);
  assert_route_is (&scene.route, "24/20");
}

static void test_rollout (void)
{
  g_autoptr (ZaryPositionModel) model = start (SHORT_RACE, "21");
  ZaryJudging *judging = zary_position_model_get_judging (model);
  int games = zary_judging_get_next_games (judging);

  zary_judging_roll_out (judging);
  settle (model);
  g_assert_cmpint (get_row (model, 0)->estimate.rollout.games, ==, games);
  g_assert_cmpint (zary_judging_get_next_games (judging), >, games);

  /* A comparison keeps it. */
  zary_position_model_set_tab (model, ZARY_NARDY_TAB_WHY);
  settle (model);
  g_assert_cmpint (zary_nardy_answer_get_contrast (zary_position_model_get_answer (model))
                       ->best.play.estimate.rollout.games,
                   ==, games);
}

static void test_rollout_stops (void)
{
  g_autoptr (ZaryPositionModel) model = start ("short", "31");
  ZaryJudging *judging = zary_position_model_get_judging (model);

  zary_judging_roll_out (judging);
  g_assert_cmpfloat (zary_judging_get_progress (judging), >=, 0);
  zary_judging_stop (judging);
  g_assert_cmpfloat (zary_judging_get_progress (judging), <, 0);
  assert_route_is (&get_row (model, 0)->play.route, "8/5 6/5");

  zary_judging_roll_out (judging);
  zary_position_model_choose_roll (model, zary_roll_of (6, 5));
  g_assert_cmpfloat (zary_judging_get_progress (judging), <, 0);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/judging/plays-are-ranked", test_plays_are_ranked);
  g_test_add_func ("/nardy/judging/counts-come-first", test_counts_come_first);
  g_test_add_func ("/nardy/judging/nothing-stale-is-shown", test_nothing_stale_is_shown);
  g_test_add_func ("/nardy/judging/finished-board-has-no-number",
                   test_finished_board_has_no_number);
  g_test_add_func ("/nardy/judging/wins-alone", test_wins_alone);
  g_test_add_func ("/nardy/judging/why", test_why);
  g_test_add_func ("/nardy/judging/full-look", test_poor_play_gets_the_full_look);
  g_test_add_func ("/nardy/judging/comparison-is-saved", test_comparison_is_saved);
  g_test_add_func ("/nardy/judging/rollout", test_rollout);
  g_test_add_func ("/nardy/judging/rollout-stops", test_rollout_stops);
  g_test_add_func ("/nardy/judging/why-in-a-race-counts-no-blots",
                   test_why_in_a_race_counts_no_blots);
  return g_test_run ();
}
