#include "tests/support/driver.h"

static Driver *start (void)
{
  Driver *driver = driver_new ();
  driver_show_page (driver, "fair");
  return driver;
}

static int count_characters (Driver *driver)
{
  GtkTextView *view = GTK_TEXT_VIEW (driver_find (driver, "record_text"));
  return gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (view));
}

static void open_file (Driver *driver, const char *path)
{
  driver_click (driver, driver_find (driver, "record_open"));
  driver_choose_file (driver, path);
}

static void paste (Driver *driver, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_get_window (driver))), text);
  driver_press (driver, "ctrl+v");
}

static char *repeat (const char *line, guint times, const char *last)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < times; i++)
    g_string_append (text, line);
  return g_string_free (g_string_append (text, last), FALSE);
}

static void test_typing (void)
{
  g_autoptr (Driver) driver = start ();
  g_assert_cmpstr (driver_get_headline (driver), ==, "Consistent with fair dice");

  driver_click (driver, driver_find (driver, "record_clear"));
  driver_find_text (driver, "Type, paste or drop");
  driver_type (driver, "3-5 66 4-7");
  driver_find_text (driver, "Line 1. A die cannot show 7");
  g_assert_cmpint (count_characters (driver), ==, 10);

  driver_press (driver, "BackSpace 1");
  driver_find_text (driver, "Read 3 rolls from a list.");
  g_assert_false (driver_shows_text (driver, "Line 1."));
  g_assert_cmpstr (driver_get_headline (driver), ==, "Too few rolls to judge");

  driver_click (driver, driver_find_text (driver, "Undo"));
  driver_find_text (driver, "Read 72 rolls");
}

static void test_spreadsheet_with_players (void)
{
  g_autoptr (Driver) driver = start ();

  open_file (driver, test_data_path ("logs/sheet.csv"));
  driver_find_text (driver, "Read 120 rolls from a table");
  driver_click (driver, driver_find (driver, "fair_player"));
  driver_click (driver, driver_find_text (driver, "Борис"));
  driver_find_text (driver, "16 seen, 10 expected");

  driver_restart (driver);
  driver_set_language (driver, "ru");
  driver_find_text (driver, "Борис: 60 бросков");
}

static void test_pasting (void)
{
  g_autoptr (Driver) driver = start ();
  g_autofree char *many = repeat ("6-6\n", 100000, "");

  driver_click (driver, driver_find (driver, "record_text"));
  driver_press (driver, "ctrl+a");
  paste (driver, "1-2\r\n3-4\r5-6\r\n");
  driver_find_text (driver, "Read 3 rolls");

  /* What is already there counts too. */
  paste (driver, many);
  driver_find_text (driver, "Read 100,003 rolls");
  driver_find_text (driver, "too long to edit");
  g_assert_cmpstr (driver_get_headline (driver), ==, "Unusual for fair dice");

  driver_restart (driver);
  driver_find_text (driver, "Read 100,003 rolls");
  driver_click (driver, driver_find (driver, "faces_picture"));
  paste (driver, "35 46");
  driver_find_text (driver, "Read 2 rolls");
  g_assert_cmpint (count_characters (driver), ==, 5);
}

static void test_bad_long_file_loses_nothing (void)
{
  g_autoptr (Driver) driver = start ();
  g_autofree char *path = test_scratch_path ("long.txt");
  g_autofree char *text = repeat ("3-5\n", 200000, "3-8\n");
  int before = count_characters (driver);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  open_file (driver, path);
  driver_find_text (driver, "Line 200001. A die cannot show 8");
  g_assert_cmpint (count_characters (driver), ==, before);
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/fair/page/typing", test_typing);
  g_test_add_func ("/fair/page/pasting", test_pasting);
  g_test_add_func ("/fair/page/spreadsheet", test_spreadsheet_with_players);
  g_test_add_func ("/fair/page/bad-long-file", test_bad_long_file_loses_nothing);
  return g_test_run ();
}
