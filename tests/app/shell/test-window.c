/* The window as a whole, driven with the pointer and keys. */
#include "app/shell/catalog.h"
#include "app/shell/window.h"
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

/* The command line, asked the page's question, must draw the very same file. */
static void assert_slide_is_of_page (Driver *driver, const char *path)
{
  g_autoptr (ZaryDocument) document =
      zary_document_new (zary_page_model_get_topic (driver_get_model (driver)));
  zary_page_model_save (driver_get_model (driver), document->question, document->view);
  g_autofree char *saved = g_strconcat (path, ".zary", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (saved);
  g_assert_true (zary_document_save (document, file, NULL));
  g_autofree char *script =
      g_strdup_printf ("zary-cli open %s --export %s.png --size 1200x1000 && cmp %s %s.png", saved,
                       path, path, path);
  g_auto (TestRun) run = test_run_shell (script);
  test_assert_contains (run.out, "19 of 36");
  g_assert_cmpint (run.status, ==, 0);
}

static void test_first_visit (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_click (driver, driver_find_text (driver, "Hits and shots"));
  driver_click (driver, driver_find (driver, "hit-seven"));
  g_assert_cmpstr (driver_get_headline (driver), ==, "6 of 36");

  GtkWidget *board = driver_find (driver, "board");
  const ZaryBoardXY from =
      zary_board_view_locate (ZARY_BOARD_VIEW (board), (ZaryBoardPlace){ 19 }, 3);
  const ZaryBoardXY to =
      zary_board_view_locate (ZARY_BOARD_VIEW (board), (ZaryBoardPlace){ 13 }, 1);
  driver_drag (driver, board, from.x, from.y, to.x, to.y); /* A second blot, five away. */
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
  assert_slide_is_of_page (driver, path);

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

  /* Long after the toast, and with the focus in a field. */
  driver_press (driver, "alt+Right alt+Right");
  driver_restart (driver);
  driver_click (driver, driver_find (driver, "rps_rounds"));
  driver_press (driver, "ctrl+z");
  g_assert_cmpstr (field_text (driver, "rps_players"), ==, "7");
  driver_press (driver, "ctrl+shift+z");
  g_assert_cmpstr (field_text (driver, "rps_players"), ==, "3");
}

static guint close_dialogs (Driver *driver)
{
  guint count = 0;
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  for (const GList *item = windows; item != NULL; item = item->next)
    if (item->data != driver_get_window (driver) && gtk_widget_get_visible (item->data)) {
      gtk_window_close (item->data);
      count++;
    }
  driver_settle (driver);
  return count;
}

static void test_keys_held_down (void)
{
  static const char *const on_each_page[] = { "ctrl+c", "ctrl+v", "ctrl+z", "ctrl+y",
                                              "ctrl+shift+c" };
  static const char *const others[] = { "alt+Right", "alt+Left", "ctrl+shift+z", "ctrl+h",
                                        "ctrl+r",    "F9",       "F10",          "Escape",
                                        "ctrl+f",    "ctrl+e",   "ctrl+s",       "ctrl+question",
                                        "ctrl+o",    "F1",       "F11" };
  g_autoptr (Driver) driver = driver_new ();
  for (guint page = 0; zary_catalog_get (page) != NULL; page++) {
    g_autofree char *key = g_strdup_printf ("alt+%u", page + 1);
    driver_hold (driver, key);
    gtk_window_set_focus (driver_get_window (driver), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS (on_each_page); i++)
      driver_hold (driver, on_each_page[i]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    driver_hold (driver, others[i]);
    g_test_message ("%s", others[i]);
    g_assert_cmpuint (close_dialogs (driver), <=, 1);
  }
}

static void test_russian_layout_alone (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_show_page (driver, "rps");
  driver_click (driver, driver_find (driver, "rps_rounds"));
  driver_set_layout (driver, "ru");
  driver_press (driver, "ctrl+Cyrillic_ef ctrl+Cyrillic_es End ctrl+Cyrillic_em");
  g_assert_cmpstr (field_text (driver, "rps_rounds"), ==, "33");
  driver_press (driver, "ctrl+Cyrillic_ya");
  g_assert_cmpstr (field_text (driver, "rps_rounds"), ==, "3");

  driver_press (driver, "ctrl+Cyrillic_u");
  driver_find (driver, "export_accept");
  driver_press (driver, "Escape ctrl+Cyrillic_yeru");
  driver_find (driver, "save_title");
  driver_press (driver, "Escape ctrl+shift+Cyrillic_es");
  driver_find_text (driver, "on the clipboard");
  driver_set_layout (driver, "us");
}

static void write_state (const char *name, const char *content)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "zary", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  test_remove_tree (folder);
  if (name != NULL)
    g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, content, -1, NULL));
}

static void test_unwritable_state_is_reported_once (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_close (driver);
  write_state (NULL, "A file where the folder should be, which stops even root.");
  driver_reopen (driver);
  driver_find_text (driver, "Cannot Remember Your Work");
  g_assert_cmpuint (close_dialogs (driver), ==, 1);

  driver_hold (driver, "alt+Right");
  driver_hold (driver, "alt+Left");
  g_assert_cmpuint (close_dialogs (driver), ==, 0);
}

static void test_session_of_first_release (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_close (driver);
  g_autofree char *session = test_read_file (test_data_path ("saved/session-0.1.ini"));
  write_state ("session.ini", session);
  for (int start = 0; start < 2; start++) {
    driver_restart (driver);
    g_assert_cmpstr (field_text (driver, "rps_players"), ==, "7");
    g_assert_true (driver_shows (driver, "lesson_restore"));
    g_assert_cmpstr (driver_get_headline (driver), ==, "?");
    int width = 0;
    int height = 0;
    gtk_window_get_default_size (driver_get_window (driver), &width, &height);
    g_assert_cmpint (height, ==, 700);
    g_assert_cmpint (width, ==, 1100);
  }
}

static GFile *write_file (const char *name, const char *content)
{
  g_autofree char *path = test_scratch_path (name);
  g_assert_true (g_file_set_contents (path, content, -1, NULL));
  return g_file_new_for_path (path);
}

static void test_several_files (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autoslist (GFile) files = NULL;
  files = g_slist_append (files, write_file ("monday.txt", "6-6 5-1"));
  files = g_slist_append (files, write_file ("tuesday.txt", "1-1 2-1"));
  files = g_slist_append (files, write_file ("lesson.one", "[Zary]\nVersion=1\nTopic=rps\n"
                                                           "[Question]\nplayers=17\n"));
  zary_workspace_open_files (zary_window_get_workspace (ZARY_WINDOW (driver_get_window (driver))),
                             files);
  driver_find_text (driver, "tuesday.txt\nIts page holds one file at a time");
  close_dialogs (driver);
  g_assert_cmpstr (field_text (driver, "rps_players"), ==, "17");
  driver_show_page (driver, "fair");
  g_assert_true (driver_shows_text (driver, "2 rolls"));
}

static void test_hidden_answers (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_press (driver, "ctrl+h");
  g_assert_cmpstr (driver_get_headline (driver), ==, "?");
  driver_click (driver, driver_find (driver, "lesson_reveal"));
  test_assert_contains (driver_get_headline (driver), "41.67");

  load_scenario (driver, "hit-direct");
  g_assert_false (driver_shows (driver, "lesson_note"));
  g_assert_false (driver_shows_text (driver, "15 of 36"));
  driver_click (driver, driver_find (driver, "lesson_reveal"));
  g_assert_cmpstr (driver_get_headline (driver), ==, "15 of 36");
  g_assert_true (driver_shows (driver, "lesson_note"));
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

static void test_toast_leaves_the_page_clear (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_set_language (driver, "ru");
  driver_resize (driver, 1024, 600);
  driver_show_page (driver, "nardy");
  for (int turn = 0; turn < 2; turn++) {
    driver_send (driver, "key F9 ctrl+c"); /* It comes while the sidebar slides. */
    driver_settle (driver);
    GtkWidget *pages = driver_find (driver, "pages");
    graphene_rect_t page;
    graphene_rect_t toast;
    g_assert_true (gtk_widget_compute_bounds (pages, pages, &page));
    g_assert_true (gtk_widget_compute_bounds (driver_find (driver, "toast"), pages, &toast));
    g_assert_false (graphene_rect_intersection (&page, &toast, NULL));
  }
}

static void test_tabs_fit_in_russian (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_set_language (driver, "ru");
  driver_resize (driver, 1024, 600);
  driver_show_page (driver, "nardy");
  for (guint i = 0; zary_catalog_get (i) != NULL; i++) {
    g_autofree char *name = g_strconcat ("tab_", zary_catalog_get (i)->id, NULL);
    GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (driver_find (driver, name))));
    g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (label)));
  }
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
  g_test_add_func ("/window/hidden-answers", test_hidden_answers);
  g_test_add_func ("/window/nothing-typed-is-lost", test_nothing_typed_is_lost);
  g_test_add_func ("/window/position-pasted-on-another-page", test_position_pasted_on_another_page);
  g_test_add_func ("/window/copy-picture", test_copy_picture);
  g_test_add_func ("/window/toast-leaves-the-page-clear", test_toast_leaves_the_page_clear);
  g_test_add_func ("/window/tabs-fit-in-russian", test_tabs_fit_in_russian);
  g_test_add_func ("/window/help", test_help);
  g_test_add_func ("/window/russian-layout-alone", test_russian_layout_alone);
  g_test_add_func ("/window/unwritable-state", test_unwritable_state_is_reported_once);
  g_test_add_func ("/window/session-of-first-release", test_session_of_first_release);
  g_test_add_func ("/window/several-files", test_several_files);
  g_test_add_func ("/window/keys-held-down", test_keys_held_down);
  g_test_add_func ("/window/first-visit", test_first_visit);
  g_test_add_func ("/window/failed-export-says-why", test_failed_export_says_why);
  return g_test_run ();
}
