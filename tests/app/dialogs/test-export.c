#include "app/dialogs/export-dialog.h"
#include "tests/support/driver.h"

static guint count_dialogs (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  guint count = 0;
  for (const GList *item = windows; item != NULL; item = item->next)
    count += ZARY_IS_EXPORT_DIALOG (item->data);
  return count;
}

static void wait_for_exports (void)
{
  while (count_dialogs () > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void test_one_copy_at_a_time (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_show_page (driver, "nardy");
  for (int i = 0; i < 5; i++) {
    gtk_widget_activate_action (GTK_WIDGET (driver_get_window (driver)), "win.copy-picture", NULL);
    g_assert_cmpuint (count_dialogs (), <=, 1);
  }
  wait_for_exports ();
  driver_find_text (driver, "on the clipboard");
}

static void test_dots_make_no_ending (void)
{
  static const char *const cases[][4] = {
    { "ctrl+s", "save_title", "lesson.one", "lesson.one.zary" },
    { "ctrl+e", "export_title", "Ann.vs.Bob", "Ann.vs.Bob.png" },
    { "ctrl+e", "export_title", "chart.SVG", "chart.SVG" },
  };
  g_autoptr (Driver) driver = driver_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *typed = test_scratch_path (cases[i][2]);
    g_autofree char *written = test_scratch_path (cases[i][3]);
    driver_press (driver, cases[i][0]);
    driver_fill (driver, driver_find (driver, cases[i][1]), "Mine");
    driver_press (driver, "Return");
    driver_choose_file (driver, typed);
    wait_for_exports ();
    g_assert_true (g_file_test (written, G_FILE_TEST_EXISTS));
  }
}

static void test_cancel_writes_nothing (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autofree char *path = test_scratch_path ("large.png");
  driver_press (driver, "ctrl+e");
  GtkWindow *dialog = GTK_WINDOW (driver_find_type (driver, ZARY_TYPE_EXPORT_DIALOG));
  driver_fill (driver, driver_find (driver, "export_width"), "8192");
  driver_fill (driver, driver_find (driver, "export_height"), "8192");
  driver_press (driver, "Return");
  driver_choose_file (driver, path);
  g_assert_cmpuint (count_dialogs (), ==, 1);

  gtk_window_close (dialog);
  g_assert_false (driver_shows (driver, "export_accept"));
  wait_for_exports ();
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void test_the_source_is_never_replaced (gconstpointer content)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autofree char *path = test_scratch_path ("rolls.csv");
  g_assert_true (g_file_set_contents (path, content, -1, NULL));
  driver_press (driver, "ctrl+o");
  driver_choose_file (driver, path);
  driver_press (driver, "ctrl+e");
  driver_click (driver, driver_find (driver, "export_accept"));
  driver_choose_file (driver, path);
  driver_find_text (driver, "is the file that was read");
  g_autofree char *kept = test_read_file (path);
  g_assert_cmpstr (kept, ==, content);
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/export/one-copy-at-a-time", test_one_copy_at_a_time);
  g_test_add_func ("/export/dots-make-no-ending", test_dots_make_no_ending);
  g_test_add_func ("/export/cancel-writes-nothing", test_cancel_writes_nothing);
  g_test_add_data_func ("/export/never-replaces/question",
                        "[Zary]\nVersion=1\nTopic=rps\n[Question]\nplayers=4\n",
                        test_the_source_is_never_replaced);
  return g_test_run ();
}
