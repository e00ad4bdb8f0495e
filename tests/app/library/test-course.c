/* Clicks through the whole course, as a class would, on the smallest screen. */
#include "app/model/page-model.h"
#include "core/document/course.h"
#include "tests/support/driver.h"

static void assert_in_sight (Driver *driver, const char *id)
{
  if (!driver_shows (driver, id))
    return;
  GtkWidget *widget = driver_find (driver, id);
  GtkWidget *column =
      gtk_widget_get_ancestor (gtk_widget_get_parent (widget), GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  g_assert_true (gtk_widget_compute_bounds (widget, column, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (column));
}

static void assert_on_show (Driver *driver, const char *id)
{
  g_test_message ("%s", id);
  g_autoptr (ZaryDocument) scenario = zary_course_open (id, NULL);
  g_assert_true (driver_shows_text (driver, scenario->note));
  g_assert_true (scenario->tip == NULL || driver_shows_text (driver, scenario->tip));
  g_assert_false (driver_shows (driver, "lesson_restore"));
  g_assert_true (driver_shows (driver, id));

  g_assert_true (zary_page_model_get_topic (driver_get_model (driver)) == scenario->topic);
  g_assert_nonnull (zary_page_model_get_answer (driver_get_model (driver)));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (driver_get_window (driver)));
  g_assert_cmpint (gdk_surface_get_width (surface), ==, 1024);
  g_assert_cmpint (gdk_surface_get_height (surface), ==, 600);
  /* The list of plays is never lower than its first three. */
  assert_in_sight (driver, "play_scroller");
  assert_in_sight (driver, "footnote");
  if (driver_shows (driver, "chart_view"))
    g_assert_cmpint (gtk_widget_get_height (driver_find (driver, "chart_view")), >=, 240);
}

static void note_texture (GObject *clipboard, GAsyncResult *result, gpointer texture)
{
  *(GdkTexture **) texture =
      gdk_clipboard_read_texture_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_assert_nonnull (*(GdkTexture **) texture);
}

static GdkTexture *copy_picture (Driver *driver)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  gdk_clipboard_set_text (clipboard, "");
  driver_send (driver, "key ctrl+shift+c");
  while (
      !gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE))
    driver_settle (driver);
  GdkTexture *texture = NULL;
  gdk_clipboard_read_texture_async (clipboard, NULL, note_texture, &texture);
  while (texture == NULL)
    g_main_context_iteration (NULL, TRUE);
  return texture;
}

static GdkTexture *export_picture (Driver *driver, const char *id)
{
  g_autofree char *name = g_strconcat (id, ".png", NULL);
  g_autofree char *path = test_scratch_path (name);
  driver_press (driver, "ctrl+e");
  driver_click (driver, driver_find (driver, "export_accept"));
  driver_choose_file (driver, path);
  driver_find_text (driver, name);
  return gdk_texture_new_from_filename (path, NULL);
}

/* Under the heading there is ink, and the slide is like no other in @seen. Takes @slide. */
static void assert_new_slide (GdkTexture *slide, GHashTable *seen)
{
  const gsize width = 1600;
  const gsize area = width * 1000;
  g_assert_cmpuint ((gsize) gdk_texture_get_width (slide) * gdk_texture_get_height (slide), ==,
                    area);
  g_autofree guint32 *pixels = g_new (guint32, area);
  gdk_texture_download (slide, (guchar *) pixels, width * sizeof *pixels);
  g_object_unref (slide);

  gsize inked = 0;
  for (gsize i = area / 3; i < area; i++)
    inked += pixels[i] != pixels[0];
  g_assert_cmpuint (inked, >, area / 200);
  g_assert_true (
      g_hash_table_add (seen, g_compute_checksum_for_data (G_CHECKSUM_MD5, (guchar *) pixels,
                                                           area * sizeof *pixels)));
}

/* The file chooser is slow, so only a chapter's first slide goes through it. */
static void test_every_scenario_becomes_a_png (void)
{
  g_autoptr (Driver) driver = driver_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) chapters = zary_course_list_chapters ();
  for (guint i = 0; i < chapters->len; i++) {
    const ZaryChapter *chapter = g_ptr_array_index (chapters, i);
    for (guint j = 0; j < chapter->entries->len; j++) {
      const char *id = g_array_index (chapter->entries, ZaryCourseEntry, j).id;
      g_test_message ("%s", id);
      driver_press (driver, "alt+Right");
      assert_new_slide (j == 0 ? export_picture (driver, id) : copy_picture (driver), seen);
    }
  }
}

static void test_click_through (gconstpointer language)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_set_language (driver, language);
  driver_resize (driver, 1024, 600);

  g_autoptr (GPtrArray) chapters = zary_course_list_chapters ();
  for (guint i = 0; i < chapters->len; i++) {
    const ZaryChapter *chapter = g_ptr_array_index (chapters, i);
    for (guint j = 0; j < chapter->entries->len; j++) {
      if (j == 0)
        driver_press (driver, "alt+Right");
      else
        driver_click (driver, driver_find (driver, "lesson_next"));
      assert_on_show (driver, g_array_index (chapter->entries, ZaryCourseEntry, j).id);
    }
  }
  g_assert_false (gtk_widget_is_sensitive (driver_find (driver, "lesson_next")));
}

static void test_search_knows_players_words (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_set_language (driver, "ru");
  GtkEditable *search = GTK_EDITABLE (driver_find (driver, "scenario_search"));
  gtk_editable_set_text (search, "Забор");
  g_assert_true (driver_shows (driver, "long-block-legal"));
  g_assert_false (driver_shows (driver, "dice-seven"));
  gtk_editable_set_text (search, "покер");
  g_assert_true (driver_shows (driver, "scenario_none"));
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_data_func ("/course/click-through/en", "en", test_click_through);
  g_test_add_data_func ("/course/click-through/ru", "ru", test_click_through);
  g_test_add_func ("/course/search-knows-players-words", test_search_knows_players_words);
  g_test_add_func ("/course/every-scenario-becomes-a-png", test_every_scenario_becomes_a_png);
  return g_test_run ();
}
