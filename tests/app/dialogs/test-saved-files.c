#include "app/shell/window.h"
#include "tests/support/driver.h"

static JsonObject *read_answer (Driver *driver)
{
  return zary_answer_to_json (zary_page_model_get_answer (driver_get_model (driver)));
}

static void open_lesson (Driver *driver, const char *source)
{
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window (driver)), "win.lesson", "s", source);
  driver_settle (driver);
}

/* @scenarios are two of one page. */
static void test_reopens_to_the_same_answer (gconstpointer scenarios)
{
  const char *const *ids = scenarios;
  g_autoptr (Driver) driver = driver_new ();
  open_lesson (driver, ids[0]);
  g_autoptr (JsonObject) saved = read_answer (driver);

  g_autofree char *stem = test_scratch_path (ids[0]);
  driver_press (driver, "ctrl+s");
  driver_fill (driver, driver_find (driver, "save_title"), "<b>Mine</b> & more");
  driver_press (driver, "Return");
  driver_choose_file (driver, stem);
  driver_find_text (driver, "Saved.");
  g_autoptr (JsonObject) from_cli = test_run_cli_json ("open '%s.zary'", stem);
  g_assert_true (json_object_equal (saved, from_cli));

  open_lesson (driver, ids[1]);
  driver_restart (driver);
  driver_click (driver, driver_find_text (driver, "<b>Mine</b> & more"));
  g_autoptr (JsonObject) reopened = read_answer (driver);
  g_assert_true (json_object_equal (saved, reopened));
  g_assert_false (driver_shows (driver, "lesson_restore"));
}

static void test_open_by_menu (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autofree char *path = test_scratch_path ("open.zary");
  g_assert_true (g_file_set_contents (path, "[Zary]\nVersion=9\n", -1, NULL));
  driver_press (driver, "ctrl+o");
  driver_choose_file (driver, path);
  driver_find_text (driver, "newer Zary");
  driver_press (driver, "Escape");

  g_auto (TestRun) run = test_run_cli ("nardy 'short me=13 opp=8' --save '%s.2.zary'", path);
  g_assert_cmpint (run.status, ==, 0);
  g_autofree char *good = g_strconcat (path, ".2.zary", NULL);
  driver_press (driver, "ctrl+o");
  driver_choose_file (driver, good);
  g_assert_cmpstr (driver_get_headline (driver), ==, "15 of 36");

  driver_click (driver, driver_find (driver, "unlist_file"));
  g_assert_false (driver_shows_text (driver, "My scenarios"));
  driver_click (driver, driver_find_text (driver, "Undo"));
  g_assert_true (driver_shows_text (driver, "My scenarios"));
}

static void test_drop (void)
{
  g_autoptr (Driver) driver = driver_new ();
  GtkWidget *window = GTK_WIDGET (driver_get_window (driver));
  GtkWidget *handle = driver_find (driver, "scenario_list");
  g_autoptr (GFile) dice = g_file_new_for_path (test_data_path ("saved/dice.zary"));
  g_autoptr (GFile) nardy = g_file_new_for_path (test_data_path ("saved/nardy.zary"));
  GdkFileList *files = gdk_file_list_new_from_array ((GFile *[]){ dice, nardy }, 2);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, files);
  g_boxed_free (GDK_TYPE_FILE_LIST, files);
  GtkDragSource *source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));

  driver_hover (driver, handle, 5, 5);
  driver_send (driver, "mousedown 1 sleep 0.3");
  for (int step = 1; step <= 6; step++)
    driver_hover (driver, window, 900 - 50 * step, 60 * step);
  driver_send (driver, "sleep 0.3 mouseup 1");
  driver_find_text (driver, "4 of 36");
  driver_show_page (driver, "dice");
  g_assert_nonnull (zary_page_model_get_lesson (driver_get_model (driver)));
}

int main (int argc, char **argv)
{
  static const char *const pairs[][2] = {
    { "dice-drop-lowest", "dice-two" },        { "long-head-33", "hit-direct" },
    { "race-equal-pips", "long-start" },       { "rps-hundred", "rps-three" },
    { "fair-lucky-player", "fair-heavy-six" },
  };
  driver_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autofree char *name = g_strconcat ("/saved-files/reopens/", pairs[i][0], NULL);
    g_test_add_data_func (name, pairs[i], test_reopens_to_the_same_answer);
  }
  g_test_add_func ("/saved-files/drop", test_drop);
  g_test_add_func ("/saved-files/open-by-menu", test_open_by_menu);
  return g_test_run ();
}
