/* The Position page's model, with no display. */
#include "app/pages/nardy/position/model.h"
#include "app/pages/nardy/position/play-item.h"
#include "tests/support/models.h"

#define START_62 "XGID=-b----E-C---eE---c-e----B-:0:0:1:62:0:0:0:0:10"
#define OWN_LONG "long me=24x14,20 opp=12x15"

static ZaryPositionModel *start (void)
{
  return test_model_start (ZARY_TYPE_POSITION_MODEL, NULL);
}

static void drag (ZaryPositionModel *model, int from, int to)
{
  zary_position_model_move (model, &(ZaryBoardPlace){ from }, &(ZaryBoardPlace){ to });
  test_model_settle (model);
}

static void keep_message (ZaryPageModel *model, const char *message, const char **kept)
{
  *kept = message;
}

static void test_paste_with_shots_open (void)
{
  g_autoptr (ZaryPositionModel) model = start ();

  zary_position_model_set_tab (model, ZARY_NARDY_TAB_SHOTS);
  test_model_paste (model, START_62);

  ZaryBoardScene scene = zary_position_model_get_scene (model);
  ZaryPosition shown = zary_board_scene_get_shown (&scene);
  g_autoptr (ZaryPlayItem) first = g_list_model_get_item (zary_position_model_get_plays (model), 0);

  g_assert_cmpint (
      g_array_index (zary_nardy_answer_get_play_shots (first->answer), int, first->index), ==, 13);
  g_assert_cmpint (zary_exposure_of (&shown).total, ==, 13);
}

static void test_copy_keeps_the_roll (void)
{
  g_autoptr (ZaryPositionModel) model = start ();
  const char *message = NULL;

  test_model_paste (model, START_62);
  g_autofree char *text =
      ZARY_PAGE_MODEL_GET_CLASS (model)->copy (ZARY_PAGE_MODEL (model), &message);

  test_assert_contains (text, START_62);
}

static void test_goal_follows_the_board (void)
{
  g_autoptr (ZaryPositionModel) model = start ();

  test_model_paste (model, "short me=bar,13 opp=20x2,8");
  g_assert_cmpstr (test_model_get (model, "goal"), ==, "enter");
  test_model_paste (model, "short me=6x2,3 opp=24,20x2");
  g_assert_cmpstr (test_model_get (model, "goal"), ==, "off");

  zary_position_model_set_goal (model, (ZaryGoal){ ZARY_GOAL_MAKE, 5 });
  test_model_paste (model, "short");
  g_assert_cmpstr (test_model_get (model, "goal"), ==, "make:5");
  test_model_paste (model, "short me=4x2 opp=24");
  g_assert_cmpstr (test_model_get (model, "goal"), ==, "off");
}

static void test_hidden_board_comes_back (void)
{
  g_autoptr (ZaryPositionModel) model = start ();
  const char *message = NULL;

  g_signal_connect (model, "stepped", G_CALLBACK (keep_message), &message);
  test_model_open_scenario (model, "long-start");
  g_assert_null (message);
  drag (model, 24, 20);
  test_model_open_scenario (model, "hit-direct");
  test_model_open_scenario (model, "hit-closed");
  g_assert_null (message);

  test_model_open_scenario (model, "long-closed");
  g_assert_nonnull (message);
  zary_page_model_undo (ZARY_PAGE_MODEL (model));
  zary_position_model_set_variant (model, ZARY_VARIANT_LONG);
  g_assert_cmpstr (test_model_get (model, "position"), ==, OWN_LONG);
}

static void put (ZaryPositionModel *model, int point, int count, gboolean secondary)
{
  zary_position_model_click (
      model, &(ZaryBoardClick){ .place = { point }, .slot = count, .secondary = secondary });
  test_model_settle (model);
}

static void test_head_gives_the_sixteenth (void)
{
  g_autoptr (ZaryPositionModel) model = start ();

  zary_position_model_set_variant (model, ZARY_VARIANT_LONG);
  put (model, 20, 2, FALSE);
  put (model, 7, 1, TRUE);
  g_assert_cmpstr (test_model_get (model, "position"), ==, "long me=24x13,20x2 opp=12x14,7");

  /* The tray comes first. */
  put (model, 20, 0, FALSE);
  put (model, 19, 3, FALSE);
  put (model, 24, ZARY_BOARD_SLOTS + 1, FALSE);
  g_assert_cmpstr (test_model_get (model, "position"), ==, "long me=24x12,19x3 opp=12x14,7");
  g_assert_nonnull (zary_position_model_get_tools (model)->notice);
}

static void test_first_screen_is_a_game (void)
{
  g_autoptr (ZaryPositionModel) model = start ();
  ZaryBoardScene scene = zary_position_model_get_scene (model);

  g_assert_cmpint (zary_position_count_on_board (&scene.position, ZARY_SIDE_ME), ==, 15);
  g_assert_cmpint (zary_position_count_on_board (&scene.position, ZARY_SIDE_OPP), ==, 15);
  g_assert_cmpint (zary_nardy_answer_get_grid (zary_position_model_get_answer (model))->count, ==,
                   4);
}

static void test_head_lesson_draws_the_legal_play (void)
{
  g_autoptr (ZaryPositionModel) model = start ();

  test_model_open_scenario (model, "long-head-66");
  ZaryBoardScene scene = zary_position_model_get_scene (model);
  g_autofree char *play = zary_route_to_text (&scene.route, 0);

  g_assert_cmpstr (play, ==, "24/18(2)");
}

static void test_board_is_hidden_only_where_idle (void)
{
  g_autoptr (ZaryPositionModel) model = start ();

  test_model_open_scenario (model, "roll-six");
  g_assert_true (zary_position_model_hides_board (model));
  g_assert_cmpstr (test_model_get (model, "view"), ==, "rolls");
  zary_position_model_set_goal_kind (model, ZARY_GOAL_HIT);
  g_assert_false (zary_position_model_hides_board (model));
  zary_position_model_set_goal_kind (model, ZARY_GOAL_SUM);
  g_assert_true (zary_position_model_hides_board (model));
  zary_position_model_set_tab (model, ZARY_NARDY_TAB_JUDGE);
  g_assert_false (zary_position_model_hides_board (model));
  zary_position_model_set_tab (model, ZARY_NARDY_TAB_PLAYS);
  test_model_paste (model, OWN_LONG);
  g_assert_false (zary_position_model_hides_board (model));
}

static void test_looking_is_no_edit (void)
{
  g_autoptr (ZaryPositionModel) model = start ();

  zary_position_model_choose_roll (model, zary_roll_of (6, 1));
  for (ZaryNardyTab tab = 0; tab < ZARY_NARDY_TAB_UNSET; tab++) {
    zary_position_model_set_tab (model, tab);
    g_assert_false (zary_page_model_is_edited (ZARY_PAGE_MODEL (model)));
    g_assert_false (zary_page_model_can_undo (ZARY_PAGE_MODEL (model)));
  }
}

static void test_hidden_ticks_stay (void)
{
  g_autoptr (ZaryPositionModel) model = start ();

  zary_position_model_set_goal_kind (model, ZARY_GOAL_ROLLS);
  zary_position_model_choose_roll (model, zary_roll_of (5, 2));
  zary_page_model_set_concealed (ZARY_PAGE_MODEL (model), TRUE);
  zary_position_model_choose_roll (model, zary_roll_of (4, 4));
  g_assert_cmpstr (test_model_get (model, "goal"), ==, "rolls:52");
}

static void test_forbidden_play_is_not_applied (void)
{
  g_autoptr (ZaryPositionModel) model = start ();

  test_model_paste (model, "short me=24,8 opp=18x2,7,1x2");
  zary_position_model_choose_roll (model, zary_roll_of (6, 1));
  test_model_settle (model);
  g_assert_true (zary_position_model_get_scene (model).route_is_forbidden);
  g_assert_false (zary_position_model_can_apply (model));

  zary_position_model_choose_play (model, 0);
  zary_position_model_apply (model);
  g_assert_cmpstr (test_model_get (model, "on-roll"), ==, "black");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/nardy/model/paste-with-shots-open", test_paste_with_shots_open);
  g_test_add_func ("/nardy/model/copy-keeps-the-roll", test_copy_keeps_the_roll);
  g_test_add_func ("/nardy/model/goal-follows-the-board", test_goal_follows_the_board);
  g_test_add_func ("/nardy/model/hidden-board-comes-back", test_hidden_board_comes_back);
  g_test_add_func ("/nardy/model/sixteenth", test_head_gives_the_sixteenth);
  g_test_add_func ("/nardy/model/first-screen", test_first_screen_is_a_game);
  g_test_add_func ("/nardy/model/head-lesson", test_head_lesson_draws_the_legal_play);
  g_test_add_func ("/nardy/model/idle-board", test_board_is_hidden_only_where_idle);
  g_test_add_func ("/nardy/model/looking-is-no-edit", test_looking_is_no_edit);
  g_test_add_func ("/nardy/model/hidden-ticks-stay", test_hidden_ticks_stay);
  g_test_add_func ("/nardy/model/forbidden-play", test_forbidden_play_is_not_applied);
  return g_test_run ();
}
