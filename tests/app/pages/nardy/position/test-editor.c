/* Setting up a position in the real window. */
#include "tests/app/pages/nardy/position/page-driver.h"

#define SHORT_START "short me=24x2,13x5,8x3,6x5 opp=19x5,17x3,12x5,1x2"

static void test_clicks (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  g_assert_cmpstr (driver_get_headline (driver), ==, "4 of 36");
  nardy_click (driver, "clear_button");
  nardy_click_slot (driver, 13, 1, LEFT_BUTTON);
  nardy_click_slot (driver, 8, 1, RIGHT_BUTTON);
  nardy_assert_position (driver, "short me=13 opp=8");
  g_assert_cmpstr (driver_get_headline (driver), ==, "15 of 36");

  nardy_click_slot (driver, 22, 5, LEFT_BUTTON);
  nardy_click_slot (driver, 22, 6, LEFT_BUTTON);
  nardy_click_slot (driver, ZARY_PLACE_BAR, 2, LEFT_BUTTON);
  nardy_click (driver, "place_black");
  nardy_click_slot (driver, 19, 3, LEFT_BUTTON);
  nardy_assert_position (driver, "short me=barx2,22x6,13 opp=19x3,8");

  nardy_click_slot (driver, 8, 1, LEFT_BUTTON);
  nardy_click_slot (driver, 22, 0, LEFT_BUTTON);
  nardy_assert_position (driver, "short me=barx2,13 opp=19x3");
}

static void test_drags_and_undo (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_drag (driver, 13, 11);
  nardy_drag (driver, ZARY_PLACE_OFF, ZARY_PLACE_BAR);
  nardy_drag (driver, 10, ZARY_PLACE_OFF);
  nardy_assert_position (driver, "short me=bar,11 opp=10,9x2,6");

  driver_press (driver, "ctrl+z ctrl+z ctrl+z");
  nardy_assert_position (driver, NARDY_SPARSE);
  driver_press (driver, "ctrl+z ctrl+z");
  g_assert_false (gtk_widget_is_sensitive (driver_find (driver, "undo_button")));
  nardy_click (driver, "redo_button");
  nardy_click (driver, "redo_button");
  nardy_assert_position (driver, "short me=11 opp=10x2,9x2,6");
}

static void test_keys (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  gtk_widget_grab_focus (driver_find (driver, "board"));
  driver_press (driver, "3 plus Left shift+2 minus");
  nardy_assert_position (driver, "short me=24x4,13 opp=23,10x2,9x2,6");
  driver_press (driver, "space Down space");
  nardy_assert_position (driver, "short me=24x4,13 opp=10x2,9x2,6,2");
  driver_press (driver, "space Left Escape Right Delete");
  nardy_assert_position (driver, "short me=24x4,13 opp=10x2,9x2,6");
}

static void test_refusals (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_drag (driver, 13, 10);
  nardy_assert_position (driver, NARDY_SPARSE);
  test_assert_contains (gtk_label_get_text (GTK_LABEL (driver_find (driver, "banner_label"))),
                        "10");

  nardy_paste (driver, "4HPwATDgc/ABM");
  nardy_assert_position (driver, NARDY_SPARSE);
  g_assert_true (driver_shows_text (driver, "14"));

  nardy_click (driver, "start_button");
  nardy_click_slot (driver, 22, 1, LEFT_BUTTON);
  nardy_assert_position (driver, SHORT_START);
  g_assert_true (driver_shows_text (driver, "Drag"));
  nardy_click (driver, "banner_clear");
  nardy_assert_position (driver, "short me= opp=");
}

static void test_both_boards_are_kept (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_click (driver, "long_button");
  nardy_drag (driver, 24, 20);
  nardy_click (driver, "swap_button");
  nardy_click (driver, "short_button");
  nardy_assert_position (driver, NARDY_SPARSE);

  driver_restart (driver);
  nardy_assert_position (driver, NARDY_SPARSE);
  nardy_click (driver, "long_button");
  nardy_assert_position (driver, "long me=24x15 opp=12x14,8");
  g_assert_cmpint (nardy_get_scene (driver)->look.on_roll, ==, ZARY_PLAYER_BLACK);
}

static void test_copy_and_home_side (void)
{
  g_autoptr (Driver) driver = nardy_start ();

  nardy_click (driver, "board_menu_button");
  driver_click (driver, driver_find_text (driver, "Home on the left"));
  g_assert_true (nardy_get_scene (driver)->look.home_left);
  nardy_drag (driver, 13, 24);

  driver_press (driver, "ctrl+c");
  nardy_click (driver, "long_button");
  driver_press (driver, "ctrl+v");
  nardy_assert_position (driver, "short me=24 opp=10x2,9x2,6");
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/nardy/editor/clicks", test_clicks);
  g_test_add_func ("/nardy/editor/drags-and-undo", test_drags_and_undo);
  g_test_add_func ("/nardy/editor/keys", test_keys);
  g_test_add_func ("/nardy/editor/refusals", test_refusals);
  g_test_add_func ("/nardy/editor/both-boards", test_both_boards_are_kept);
  g_test_add_func ("/nardy/editor/copy-and-home", test_copy_and_home_side);
  return g_test_run ();
}
