#include "app/model/page-model.h"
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

  for (guint i = 0; i < 5 && zary_page_model_can_undo (driver_get_model (driver)); i++)
    driver_press (driver, "ctrl+z");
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

static void test_scrollbar (void)
{
  g_autoptr (Driver) driver = start ();
  g_autofree char *record = repeat ("3-5\n", 100, "");
  GtkWidget *text = driver_find (driver, "record_text");
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (text));

  driver_click (driver, driver_find (driver, "record_clear"));
  g_assert_false (driver_shows (driver, "record_scrollbar"));
  paste (driver, record);
  driver_find_text (driver, "Read 100 rolls");

  GtkWidget *bar = driver_find (driver, "record_scrollbar");
  double x = gtk_widget_get_width (bar) / 2.0;
  g_assert_cmpfloat (gtk_adjustment_get_value (place), ==, 0);
  driver_drag (driver, bar, x, 15, x, 45);
  g_assert_cmpfloat (gtk_adjustment_get_value (place), >, 0);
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
  g_assert_false (gtk_widget_is_sensitive (driver_find (driver, "reading_accept")));
  driver_click (driver, driver_find (driver, "reading_cancel"));
  g_assert_cmpint (count_characters (driver), ==, before);
}

static void test_typing_past_what_is_opened (void)
{
  g_autoptr (Driver) driver = start ();
  g_autofree char *full = repeat ("1-2\n", 8192, "");

  driver_click (driver, driver_find (driver, "faces_picture"));
  paste (driver, full);
  driver_find_text (driver, "Read 8,192 rolls");
  driver_click (driver, driver_find (driver, "record_text"));
  driver_press (driver, "ctrl+End");
  driver_type (driver, "6-6 5-5");
  driver_find_text (driver, "Read 8,194 rolls");

  driver_press (driver, "ctrl+a");
  paste (driver, "Nothing but words");
  driver_find_text (driver, "The new record was not read");
  g_assert_cmpint (count_characters (driver), ==, 32768 + 7);
}

static void test_choosing_a_reading (void)
{
  g_autoptr (Driver) driver = start ();

  driver_click (driver, driver_find (driver, "faces_picture"));
  paste (driver, "Bone,Wood,Glass\n3,2,2\n4,3,1\n");
  driver_find_text (driver, "could be read in two ways");
  driver_fill (driver, driver_find (driver, "reading_dice"), "d6");
  driver_find_text (driver, "Bone: 3, Wood: 2, Glass: 2");
  driver_click (driver, driver_find (driver, "role-2"));
  driver_press (driver, "Home Return");
  driver_find_text (driver, "Skipped columns: Glass.");
  driver_click (driver, driver_find (driver, "reading_accept"));
  driver_find_text (driver, "Whole record: 4 rolls");
}

static void test_collecting (void)
{
  g_autoptr (Driver) driver = start ();

  driver_click (driver, driver_find (driver, "record_collect"));
  driver_click (driver, driver_find (driver, "pad-5"));
  driver_press (driver, "3 space 4 KP_1 BackSpace");
  driver_click (driver, driver_find (driver, "pad_undo"));
  driver_find_text (driver, "One 6-sided die. Read 2 rolls");

  driver_click (driver, driver_find (driver, "pad_dice"));
  driver_click (driver, driver_find_text (driver, "Total of 2d6"));
  driver_press (driver, "1 2 7");
  driver_find_text (driver, "Total of 2d6. Read 2 rolls");
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/fair/page/typing", test_typing);
  g_test_add_func ("/fair/page/pasting", test_pasting);
  g_test_add_func ("/fair/page/scrollbar", test_scrollbar);
  g_test_add_func ("/fair/page/long-typing", test_typing_past_what_is_opened);
  g_test_add_func ("/fair/page/reading", test_choosing_a_reading);
  g_test_add_func ("/fair/page/collecting", test_collecting);
  g_test_add_func ("/fair/page/spreadsheet", test_spreadsheet_with_players);
  g_test_add_func ("/fair/page/bad-long-file", test_bad_long_file_loses_nothing);
  return g_test_run ();
}
