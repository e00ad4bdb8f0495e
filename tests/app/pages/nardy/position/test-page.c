/* Asking the nardy page questions in the real window. */
#include "app/model/page-model.h"
#include "app/pages/nardy/position/model.h"
#include "app/pages/nardy/position/play-item.h"
#include "tests/app/pages/nardy/position/page-driver.h"

/* "short me=13 opp=10x2,9x2,6", with 4-3 rolled. */
#define POSTED_XGID "What now?\nXGID=------a--bb--A------------:0:0:1:43:0:0:0:0:10\nThanks!"
#define SCATTERED "short me=24,23,22,20,19,18,16,15,14,12,11,10,8,7,6 opp=1x2"

static void test_paste_reason_apply (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_click (driver, "start_button");
  nardy_paste (driver, POSTED_XGID);
  g_assert_cmpstr (driver_get_headline (driver), ==, "4 of 36");
  g_assert_true (driver_shows_text (driver, "4-3: Points 10 and 9 are both closed."));
  g_assert_cmphex (nardy_get_scene (driver)->obstacles, ==,
                   ZARY_PLACE_BIT (10) | ZARY_PLACE_BIT (9));

  nardy_click (driver, "roll-25");
  g_assert_true (driver_shows_text (driver, "13/6*"));
  nardy_click (driver, "step_on");
  g_assert_cmpint (nardy_get_scene (driver)->steps_made, ==, 1);
  nardy_click (driver, "apply_button");
  nardy_assert_position (driver, "short me=bar,16x2,15x2 opp=19");
  g_assert_cmpint (nardy_get_scene (driver)->look.on_roll, ==, ZARY_PLAYER_BLACK);

  driver_press (driver, "ctrl+z");
  nardy_assert_position (driver, "short me=13 opp=10x2,9x2,6");
  g_assert_cmpint (nardy_get_scene (driver)->roll.high, ==, 5);
}

static void test_goals (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_choose_goal (driver, "Land on a point");
  nardy_click (driver, "pick_button");
  nardy_click_slot (driver, 12, 3, LEFT_BUTTON);
  nardy_assert_position (driver, "short me=13 opp=10x2,9x2,6");
  g_assert_cmphex (nardy_get_scene (driver)->targets, ==, ZARY_PLACE_BIT (12));
  /* Every ace but 2-1, of which only one die plays, so it must be the 2. */
  g_assert_cmpstr (driver_get_headline (driver), ==, "9 of 36");

  nardy_choose_goal (driver, "Rolls ticked by hand");
  nardy_click (driver, "roll-52");
  g_assert_cmpstr (driver_get_headline (driver), ==, "2 of 36");
  driver_press (driver, "Right Right Right Return Down Return Return");
  g_assert_cmpstr (driver_get_headline (driver), ==, "3 of 36");

  nardy_click (driver, "tries_tab");
  driver_fill (driver, driver_find (driver, "tries"), "2");
  g_assert_true (driver_shows_text (driver, "23/144"));
  g_assert_true (driver_shows_text (driver, "same position"));
  driver_fill (driver, driver_find (driver, "tries"), "10000");
  g_assert_true (g_str_has_prefix (driver_get_headline (driver), ">"));
  driver_fill (driver, driver_find (driver, "tries"), "10001");
  g_assert_true (driver_shows_text (driver, "10,000"));
  g_assert_cmpstr (driver_get_headline (driver), ==, "—");
}

static char *get_first_play (Driver *driver)
{
  GListModel *rows =
      G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (driver_find (driver, "play_view"))));
  g_autoptr (ZaryPlayItem) row = g_list_model_get_item (rows, 0);
  const GArray *plays = zary_nardy_answer_get_plays (row->answer);

  return zary_route_to_text (&g_array_index (plays, ZaryGoalPlay, row->index).route, 0);
}

static void test_goals_of_the_dice_alone (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_choose_goal (driver, "Roll a face");
  g_assert_cmpstr (driver_get_headline (driver), ==, "11 of 36");
  nardy_click (driver, "face-1");
  g_assert_cmpstr (driver_get_headline (driver), ==, "20 of 36");

  nardy_choose_goal (driver, "Roll a sum");
  g_assert_cmpstr (driver_get_headline (driver), ==, "6 of 36");
  g_assert_false (driver_shows (driver, "face-1"));
  nardy_click (driver, "goal_number");
  driver_press (driver, "End Return");
  g_assert_cmpstr (driver_get_headline (driver), ==, "1 of 36");
}

static void test_shots (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_paste (driver, "short");
  nardy_click (driver, "shots_tab");
  nardy_click (driver, "roll-31");
  g_autofree char *safest = get_first_play (driver);

  g_assert_cmpstr (safest, ==, "8/5 6/5");
  g_assert_true (nardy_get_scene (driver)->shows_shots);
  g_assert_true (driver_shows_text (driver, "0 replies of 36 hit"));

  nardy_click (driver, "play_order");
  driver_click (driver, driver_find_text (driver, "Most shots first"));
  g_autofree char *boldest = get_first_play (driver);

  g_assert_cmpstr (boldest, !=, "8/5 6/5");
}

/* Its closer look sorts the list again, which would move a row between a key and its check. */
static void await_judge (Driver *driver)
{
  while (zary_judging_is_busy (zary_position_model_get_judging (driver_get_model (driver))))
    g_main_context_iteration (NULL, TRUE);
  driver_settle (driver);
}

static void test_over_a_thousand_plays (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_paste (driver, SCATTERED);
  int cell_height = gtk_widget_get_height (driver_find (driver, "roll-11"));

  nardy_click (driver, "roll-11");
  g_assert_cmpint (gtk_widget_get_height (driver_find (driver, "roll-11")), ==, cell_height);
  await_judge (driver);

  GtkWidget *list = driver_find (driver, "play_view");
  GtkSelectionModel *rows = gtk_list_view_get_model (GTK_LIST_VIEW (list));
  guint count = g_list_model_get_n_items (G_LIST_MODEL (rows));

  g_assert_cmpuint (count, >, 1000);
  driver_click_at (driver, list, 100, 10, LEFT_BUTTON);
  driver_press (driver, "End");
  g_assert_true (gtk_selection_model_is_selected (rows, count - 1));
  g_assert_cmpint (nardy_get_scene (driver)->route.n_steps, ==, 4);

  driver_press (driver, "Tab");
  g_assert_null (gtk_widget_get_focus_child (driver_find (driver, "play_list")));
  driver_click_at (driver, list, 100, 40, LEFT_BUTTON);
  driver_press (driver, "shift+Tab");
  g_assert_true (gtk_widget_is_focus (driver_find (driver, "apply_button")));
}

/* As when the judge's closer look arrives. */
static void test_keyboard_follows_a_play_that_is_sorted_away (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_paste (driver, "short");
  nardy_click (driver, "shots_tab");
  nardy_click (driver, "roll-11");
  await_judge (driver);

  GtkWidget *list = driver_find (driver, "play_view");
  GtkSingleSelection *rows = GTK_SINGLE_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (list)));

  driver_click_at (driver, list, 100, 10, LEFT_BUTTON);
  driver_press (driver, "Down");
  zary_position_model_set_order (driver_get_model (driver), ZARY_PLAY_ORDER_MOST_SHOTS);
  driver_settle (driver);
  const guint row = gtk_single_selection_get_selected (rows);

  g_assert_cmpuint (row, >, 10);
  driver_press (driver, "Up");
  g_assert_cmpuint (gtk_single_selection_get_selected (rows), ==, row - 1);
  driver_press (driver, "Tab");
  g_assert_null (gtk_widget_get_focus_child (driver_find (driver, "play_list")));
}

static void test_race (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_click (driver, "race_tab");
  g_assert_cmpstr (driver_get_headline (driver), ==, "13 : 81");
  nardy_paste (driver, "short me=6 opp=24");
  g_assert_true (g_str_has_prefix (driver_get_headline (driver), "75"));
}

static void test_long_rules (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  /* The opponent stands where one checker would finish 6-5. */
  nardy_paste (driver, "long me=24x15 opp=13,12x14");
  nardy_click (driver, "rules_tab");
  nardy_click (driver, "roll-65");
  g_assert_true (nardy_get_scene (driver)->route_is_forbidden);
  nardy_click (driver, "head_switch");
  g_assert_false (nardy_get_scene (driver)->route_is_forbidden);
  g_assert_cmpint (nardy_get_scene (driver)->route.n_steps, ==, 2);
}

static void test_lapsed_block_rule (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_paste (driver, "long me=24x9,10,7,6,5,4,3 opp=12x15");
  nardy_choose_goal (driver, "Build a block");
  g_assert_cmpstr (driver_get_headline (driver), ==, "0 of 36");
  g_assert_true (driver_shows_text (driver, "6 in a row"));
  g_assert_false (driver_shows (driver, "warning"));

  nardy_paste (driver, "long me=24x9,10,7,6,5,4,3 opp=12x14");
  g_assert_nonnull (
      strstr (gtk_label_get_text (GTK_LABEL (driver_find (driver, "warning"))), "fewer than 15"));
}

static void test_focus_and_hiding (void)
{
  g_autoptr (Driver) driver = nardy_start ();
  g_autoptr (ZaryFields) question = zary_fields_new_with ("position", "short", NULL);
  g_autoptr (ZaryFields) view = zary_fields_new_with ("focus", "pips.me", "roll", "31", NULL);

  zary_page_model_load (driver_get_model (driver), question, view);
  driver_settle (driver);
  g_assert_cmpstr (driver_get_headline (driver), ==, "167");
  g_assert_cmpint (nardy_get_scene (driver)->route.n_steps, ==, 2);

  zary_page_model_set_concealed (driver_get_model (driver), TRUE);
  driver_settle (driver);
  g_assert_true (nardy_get_scene (driver)->hides_pips);
  g_assert_cmpint (nardy_get_scene (driver)->route.n_steps, ==, 0);
  gtk_test_accessible_assert_property (driver_find (driver, "roll-31"),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, "3-1: not ticked");
}

/* From a pasted board to the reason, in the smallest window. */
static void test_judge (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  driver_resize (driver, 1024, 600);
  nardy_paste (driver, "short");
  nardy_click (driver, "judge_tab");
  driver_find_text (driver, "You win with a mars");
  nardy_click (driver, "roll-31");
  driver_find_text (driver, "blunder");
  g_assert_cmpstr (driver_get_headline (driver), ==, "8/5 6/5");

  /* The list was sorted again as the judge spoke, which must not choose a play. */
  g_assert_cmpuint (
      gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (
          gtk_list_view_get_model (GTK_LIST_VIEW (driver_find (driver, "play_view"))))),
      ==, 0);

  nardy_click (driver, "rollout_button");
  driver_find_text (driver, "played out");
  nardy_click (driver, "why_button");
  driver_find_text (driver, "Points held");
  nardy_click (driver, "best_side");
  nardy_click (driver, "roll-66");
  g_assert_cmpint (nardy_get_scene (driver)->look.on_roll, ==, ZARY_PLAYER_BLACK);
  g_assert_cmpint (nardy_get_scene (driver)->position.checkers[ZARY_SIDE_OPP][20], ==, 2);

  nardy_click (driver, "back_button");
  nardy_assert_position (driver, "short me=24x2,13x5,8x3,6x5 opp=19x5,17x3,12x5,1x2");
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/nardy/page/paste-reason-apply", test_paste_reason_apply);
  g_test_add_func ("/nardy/page/goals", test_goals);
  g_test_add_func ("/nardy/page/goals-of-the-dice-alone", test_goals_of_the_dice_alone);
  g_test_add_func ("/nardy/page/shots", test_shots);
  g_test_add_func ("/nardy/page/over-a-thousand-plays", test_over_a_thousand_plays);
  g_test_add_func ("/nardy/page/sorted-away", test_keyboard_follows_a_play_that_is_sorted_away);
  g_test_add_func ("/nardy/page/race", test_race);
  g_test_add_func ("/nardy/page/long-rules", test_long_rules);
  g_test_add_func ("/nardy/page/lapsed-block-rule", test_lapsed_block_rule);
  g_test_add_func ("/nardy/page/focus-and-hiding", test_focus_and_hiding);
  g_test_add_func ("/nardy/page/judge", test_judge);
  return g_test_run ();
}
