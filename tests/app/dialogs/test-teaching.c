/* Question slides, worksheets and printing in the window. */
#include "tests/support/driver.h"
#include "widgets/input.h"

static void open_scenario (Driver *driver, const char *id)
{
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window (driver)), "win.lesson", "s", id);
  driver_settle (driver);
}

static char *read_pdf (const char *path)
{
  g_autofree char *script = g_strdup_printf ("pdftotext -layout '%s' - | tr -s ' '", path);
  g_auto (TestRun) run = test_run_shell (script);
  g_assert_cmpstr (run.err, ==, "");
  return g_steal_pointer (&run.out);
}

static void wait_until_sensitive (GtkWidget *widget)
{
  while (!gtk_widget_get_sensitive (widget))
    g_main_context_iteration (NULL, TRUE);
}

static void test_saved_note_waits_for_the_answer (void)
{
  g_autoptr (Driver) driver = driver_new ();
  open_scenario (driver, "dice-seven");
  driver_press (driver, "ctrl+h ctrl+e");
  ZaryInput *note = ZARY_INPUT (driver_find (driver, "export_note"));
  GtkDropDown *show = GTK_DROP_DOWN (driver_find (driver, "export_show"));
  g_assert_cmpuint (gtk_drop_down_get_selected (show), ==, 1);
  g_assert_cmpstr (zary_input_get_text (note), ==, "");
  gtk_drop_down_set_selected (show, 0);
  test_assert_contains (zary_input_get_text (note), "Two dice can fall");

  driver_fill (driver, GTK_WIDGET (note), "In pairs");
  gtk_drop_down_set_selected (show, 1);
  g_autofree char *path = test_scratch_path ("slide.pdf");
  driver_press (driver, "Return");
  driver_choose_file (driver, path);
  driver_find_text (driver, "Exported to");
  g_autofree char *text = read_pdf (path);
  test_assert_contains (text, "In pairs");
  g_assert_null (strstr (text, "16.67"));
}

static void test_worksheet (void)
{
  g_autoptr (Driver) driver = driver_new ();
  open_scenario (driver, "pips-start");
  driver_press (driver, "ctrl+shift+p");
  GtkWidget *export = driver_find (driver, "worksheet_export");
  driver_click (driver, driver_find (driver, "pick-pips"));
  driver_find_text (driver, "Choose scenarios");
  g_assert_false (gtk_widget_get_sensitive (export));

  driver_click (driver, driver_find (driver, "pick-pips"));
  g_assert_false (driver_shows (driver, "worksheet_count"));
  driver_click (driver, driver_find (driver, "pick-practice"));
  driver_fill (driver, driver_find (driver, "worksheet_count"), "1");
  driver_fill (driver, driver_find (driver, "worksheet_copies"), "2");
  wait_until_sensitive (export);
  driver_click (driver, driver_find (driver, "worksheet_forward"));
  driver_find_text (driver, "Page 2 of");

  g_autofree char *path = test_scratch_path ("class.pdf");
  driver_click (driver, export);
  driver_choose_file (driver, path);
  driver_find_text (driver, "Exported to");
  g_autofree char *text = read_pdf (path);
  test_assert_contains (text, "Counting pips: answer key Variant 2");
  test_assert_contains (text, "5. With which rolls can you hit a blot?");
  test_assert_contains (text, "10. What is the best play");
}

static void test_worksheet_follows_the_drill (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_show_page (driver, "drill");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_find (driver, "drill_kind")), 3);
  driver_press (driver, "ctrl+shift+p");
  g_assert_true (
      gtk_check_button_get_active (GTK_CHECK_BUTTON (driver_find (driver, "pick-practice-3"))));
  g_assert_false (
      gtk_check_button_get_active (GTK_CHECK_BUTTON (driver_find (driver, "pick-own"))));
}

static void test_projector_names_the_inputs (void)
{
  g_autoptr (Driver) driver = driver_new ();
  open_scenario (driver, "rps-two-rounds");
  driver_press (driver, "F11");
  test_assert_contains (gtk_label_get_text (GTK_LABEL (driver_find (driver, "projection_given"))),
                        "3 players");
}

static gboolean is_whole_pdf (const char *path)
{
  g_autofree char *content = NULL;
  gsize length = 0;
  return g_file_get_contents (path, &content, &length, NULL) && length > strlen ("%%EOF\n") &&
         g_str_equal (content + length - strlen ("%%EOF\n"), "%%EOF\n");
}

static gpointer find_print_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  for (const GList *item = windows; item != NULL; item = item->next)
    if (g_str_equal (G_OBJECT_TYPE_NAME (item->data), "GtkPrintUnixDialog"))
      return item->data;
  return NULL;
}

/* The driver leaves GTK no printer but its own "Print to File". */
static void test_print (void)
{
  g_autoptr (Driver) driver = driver_new ();
  open_scenario (driver, "hit-direct");
  driver_press (driver, "ctrl+p");
  GtkDialog *dialog = find_print_dialog ();
  g_assert_nonnull (dialog);

  g_autofree char *path = test_scratch_path ("printed.pdf");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  g_object_set (dialog, "print-settings", settings, NULL);
  wait_until_sensitive (gtk_dialog_get_widget_for_response (dialog, GTK_RESPONSE_OK));
  gtk_dialog_response (dialog, GTK_RESPONSE_OK);

  while (!is_whole_pdf (path))
    g_main_context_iteration (NULL, TRUE);
  g_autofree char *text = read_pdf (path);
  test_assert_contains (text, "15 of 36");
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/export/saved-note-waits-for-the-answer", test_saved_note_waits_for_the_answer);
  g_test_add_func ("/worksheet/chapter-with-practice", test_worksheet);
  g_test_add_func ("/worksheet/follows-the-drill", test_worksheet_follows_the_drill);
  g_test_add_func ("/projector/names-the-inputs", test_projector_names_the_inputs);
  g_test_add_func ("/print/to-a-file", test_print);
  return g_test_run ();
}
