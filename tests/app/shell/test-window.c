/* The window as a whole, driven with the pointer and keys. */
#include "tests/support/driver.h"
#include "widgets/input.h"
#include "widgets/nardy/board-view.h"

static void load_scenario (Driver *driver, const char *search)
{
  driver_press (driver, "ctrl+f");
  driver_type (driver, search);
  driver_press (driver, "Return Escape");
}

static const char *field_text (Driver *driver, const char *id)
{
  return zary_input_get_text (ZARY_INPUT (driver_find (driver, id)));
}

static void test_first_visit (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_click (driver, driver_find_text (driver, "Hits and shots"));
  driver_click (driver, driver_find (driver, "hit-seven"));
  g_assert_cmpstr (driver_get_headline (driver), ==, "6 of 36");

  GtkWidget *board = driver_find (driver, "board");
  const ZaryBoardXY at = zary_board_view_locate (ZARY_BOARD_VIEW (board), (ZaryBoardPlace){ 8 }, 1);
  driver_click_at (driver, board, at.x, at.y, 3);
  g_assert_cmpstr (driver_get_headline (driver), ==, "19 of 36");

  g_autofree char *path = test_scratch_path ("board.png");
  driver_press (driver, "ctrl+e");
  driver_fill (driver, driver_find (driver, "export_width"), "9000");
  g_assert_true (driver_shows_text (driver, "8,192 pixels"));
  driver_fill (driver, driver_find (driver, "export_width"), "1 200");
  driver_press (driver, "Return");
  driver_choose_file (driver, path);
  driver_find_text (driver, "Exported to");
  g_autoptr (GdkTexture) picture = gdk_texture_new_from_filename (path, NULL);
  g_assert_cmpint (gdk_texture_get_width (picture), ==, 1200);

  driver_click (driver, driver_find (driver, "menu_button"));
  driver_click (driver, driver_find_text (driver, "Language"));
  driver_click (driver, driver_find_text (driver, "Русский"));
  driver_find_text (driver, "Кубики");
  g_assert_cmpstr (driver_get_headline (driver), ==, "19 из 36");
  driver_restart (driver);
  g_assert_cmpstr (driver_get_headline (driver), ==, "19 из 36");
}

static void test_edit_restore_and_undo (void)
{
  g_autoptr (Driver) driver = driver_new ();
  load_scenario (driver, "rps-three");
  g_assert_false (driver_shows (driver, "lesson_restore"));
  driver_fill (driver, driver_find (driver, "rps_players"), "03");
  g_assert_false (driver_shows (driver, "lesson_restore"));

  driver_fill (driver, driver_find (driver, "rps_players"), "7");
  driver_click (driver, driver_find (driver, "lesson_restore"));
  g_assert_cmpstr (field_text (driver, "rps_players"), ==, "3");
  g_assert_false (driver_shows (driver, "lesson_restore"));
  driver_click (driver, driver_find_text (driver, "Undo"));
  g_assert_cmpstr (field_text (driver, "rps_players"), ==, "7");

  driver_press (driver, "alt+Right");
  g_assert_cmpstr (field_text (driver, "rps_rounds"), ==, "2");
  driver_click (driver, driver_find_text (driver, "Undo"));
  g_assert_cmpstr (field_text (driver, "rps_players"), ==, "7");
}

static void test_practice (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_press (driver, "ctrl+h");
  load_scenario (driver, "hit-direct");
  g_assert_false (driver_shows_text (driver, "15 of 36"));
  driver_click (driver, driver_find (driver, "lesson_reveal"));
  g_assert_cmpstr (driver_get_headline (driver), ==, "15 of 36");
  driver_click (driver, driver_find (driver, "lesson_next"));
  g_assert_false (driver_shows_text (driver, "0 of 36"));
  driver_press (driver, "ctrl+r");
  g_assert_cmpstr (driver_get_headline (driver), ==, "0 of 36");
}

static void test_nothing_typed_is_lost (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_resize (driver, 1100, 700);
  driver_press (driver, "alt+3");
  driver_fill (driver, driver_find (driver, "rps_rounds"), "1,5");
  driver_press (driver, "ctrl+e");
  g_assert_true (driver_shows_text (driver, "nothing to export"));

  /* Written without closing, so that a kill loses nothing either. */
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "zary", "session.ini", NULL);
  for (g_autofree char *written = NULL;
       written == NULL || strstr (written, "rounds=1,5") == NULL;) {
    driver_settle (driver);
    g_clear_pointer (&written, g_free);
    g_file_get_contents (path, &written, NULL, NULL);
  }

  driver_set_language (driver, "ru");
  driver_restart (driver);
  g_assert_cmpstr (field_text (driver, "rps_rounds"), ==, "1,5");
  g_assert_true (driver_shows_text (driver, "не целое число"));
  int width = 0;
  int height = 0;
  gtk_window_get_default_size (driver_get_window (driver), &width, &height);
  g_assert_cmpint (height, ==, 700);
  g_assert_cmpint (width, ==, 1100);
}

static void test_position_pasted_on_another_page (void)
{
  g_autoptr (Driver) driver = driver_new ();
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()),
                          "What now? XGID=--------a----A------------:0:0:1:52:0:0:0:0:10");
  driver_press (driver, "ctrl+v");
  driver_find (driver, "board");
  g_assert_cmpstr (driver_get_headline (driver), ==, "15 of 36");
}

static void test_copy_picture (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_press (driver, "ctrl+shift+c");
  driver_find_text (driver, "on the clipboard");
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  g_assert_true (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
}

static void test_failed_export_says_why (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autofree char *path = test_scratch_path ("chart.gif");
  driver_click (driver, driver_find (driver, "export_button"));
  driver_click (driver, driver_find (driver, "export_accept"));
  driver_choose_file (driver, path);
  driver_find_text (driver, "must end in .png");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void test_help (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_press (driver, "ctrl+question");
  driver_find_text (driver, "Copy the picture");
  driver_press (driver, "Escape F10");
  driver_click (driver, driver_find_text (driver, "About Zary"));
  g_assert_nonnull (driver_find_type (driver, ADW_TYPE_ABOUT_WINDOW));
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/edit-restore-and-undo", test_edit_restore_and_undo);
  g_test_add_func ("/window/practice", test_practice);
  g_test_add_func ("/window/nothing-typed-is-lost", test_nothing_typed_is_lost);
  g_test_add_func ("/window/position-pasted-on-another-page", test_position_pasted_on_another_page);
  g_test_add_func ("/window/copy-picture", test_copy_picture);
  g_test_add_func ("/window/help", test_help);
  g_test_add_func ("/window/first-visit", test_first_visit);
  g_test_add_func ("/window/failed-export-says-why", test_failed_export_says_why);
  return g_test_run ();
}
