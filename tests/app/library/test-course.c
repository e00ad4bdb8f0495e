/* Clicks through the whole course, as a class would, on the smallest screen. */
#include "app/model/page-model.h"
#include "core/document/course.h"
#include "tests/support/driver.h"

static void assert_on_show (Driver *driver, const char *id)
{
  g_test_message ("%s", id);
  g_autoptr (ZaryDocument) scenario = zary_course_open (id, NULL);
  g_assert_true (driver_shows_text (driver, scenario->note));
  g_assert_false (driver_shows (driver, "lesson_restore"));
  g_assert_true (driver_shows (driver, id));

  g_assert_true (zary_page_model_get_topic (driver_get_model (driver)) == scenario->topic);
  g_assert_nonnull (zary_page_model_get_answer (driver_get_model (driver)));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (driver_get_window (driver)));
  g_assert_cmpint (gdk_surface_get_width (surface), ==, 1024);
  g_assert_cmpint (gdk_surface_get_height (surface), ==, 600);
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
  return g_test_run ();
}
