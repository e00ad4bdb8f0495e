#include "app/pages/nardy/game/model/model.h"
#include "core/nardy/topic.h"
#include "tests/support/driver.h"
#include "widgets/nardy/board-view.h"

static void open_match (Driver *driver, const char *name)
{
  driver_press (driver, "ctrl+o");
  driver_choose_file (driver, test_data_path (name));
  driver_find (driver, "game_board");
}

static ZaryBoardXY locate (Driver *driver, int point)
{
  return zary_board_view_locate (ZARY_BOARD_VIEW (driver_find (driver, "game_board")),
                                 (ZaryBoardPlace){ point }, 1);
}

static void drag (Driver *driver, int from, int to)
{
  ZaryBoardXY start = locate (driver, from);
  ZaryBoardXY end = locate (driver, to);

  driver_drag (driver, driver_find (driver, "game_board"), start.x, start.y, end.x, end.y);
}

static void click (Driver *driver, int point)
{
  ZaryBoardXY at = locate (driver, point);
  driver_click_at (driver, driver_find (driver, "game_board"), at.x, at.y, 1);
}

static void test_recording (void)
{
  g_autoptr (Driver) driver = driver_new ();

  driver_show_page (driver, "game");
  driver_click (driver, driver_find (driver, "game_new"));
  driver_click (driver, driver_find (driver, "by_hand"));
  driver_click (driver, driver_find (driver, "start_long"));
  driver_press (driver, "6 5");
  g_assert_cmpstr (driver_get_headline (driver), ==, "6-5");
  drag (driver, 24, 18);
  drag (driver, 24, 19);
  driver_find_text (driver, "would take 2 checkers from the head");
  click (driver, 18);
  g_assert_cmpstr (driver_get_headline (driver), ==, "Black to roll");

  driver_press (driver, "space");
  driver_find_text (driver, "Black to play");
  driver_press (driver, "BackSpace Left");
  g_assert_cmpstr (driver_get_headline (driver), ==, "24/13");
  driver_restart (driver);
  driver_press (driver, "End");
  g_assert_cmpstr (driver_get_headline (driver), ==, "Black to roll");
}

static void test_a_match_and_the_other_pages (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autofree char *saved = test_scratch_path ("kept.mat");

  open_match (driver, "matches/10-illegal-unmarked.mat");
  g_assert_cmpstr (driver_get_headline (driver), ==, "8/5 6/5");
  driver_press (driver, "Right Right Right Right Right");
  driver_find_text (driver, "The roll 4-2 cannot play 13/6.");

  driver_click (driver, driver_find (driver, "game_to_position"));
  g_assert_true (zary_page_model_get_topic (driver_get_model (driver)) == &zary_nardy_topic);
  g_assert_cmpint (
      zary_board_view_get_scene (ZARY_BOARD_VIEW (driver_find_type (driver, ZARY_TYPE_BOARD_VIEW)))
          ->roll.high,
      ==, 4);
  driver_show_page (driver, "game");
  g_assert_cmpstr (driver_get_headline (driver), ==, "13/6");

  driver_click (driver, driver_find (driver, "game_more"));
  driver_click (driver, driver_find_text (driver, "Save as .mat"));
  driver_choose_file (driver, saved);
  g_autofree char *text = test_read_file (saved);
  test_assert_contains (text, "42: Illegal play (0;0;0;0;1;North;South;");

  driver_click (driver, driver_find_text (driver, "Luck and skill"));
  driver_find_text (driver, "Mean loss");
  driver_click (driver, driver_find (driver, "game_test_dice"));
  driver_find_text (driver, "8 rolls");
}

static void test_playing_from_a_position (void)
{
  g_autoptr (Driver) driver = driver_new ();

  driver_show_page (driver, "nardy");
  zary_page_model_paste (driver_get_model (driver), "short me=6x5 opp=19x9");
  driver_settle (driver);
  gtk_widget_activate_action (driver_find_type (driver, ZARY_TYPE_BOARD_VIEW),
                              "position.play-from-here", NULL);
  driver_find (driver, "game_roll");
  g_assert_cmpstr (driver_get_headline (driver), ==, "Your roll");
  click (driver, 10);
  driver_find_text (driver, "White to play");
  driver_press (driver, "6 6 ctrl+Return");
  driver_find_text (driver, "Zary would play 6/off(4).");
  driver_press (driver, "ctrl+Return");
  driver_find_text (driver, "Turn 2: Zary");
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/game/recording", test_recording);
  g_test_add_func ("/game/match", test_a_match_and_the_other_pages);
  g_test_add_func ("/game/from-a-position", test_playing_from_a_position);
  return g_test_run ();
}
