/* F1, as a reader uses it. */
#include "app/manual/article-view.h"
#include "app/shell/catalog.h"
#include "tests/support/driver.h"

static void test_each_page_has_its_article (gconstpointer language)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_set_language (driver, language);
  for (guint i = 0; zary_catalog_get (i) != NULL; i++) {
    const ZaryPageInfo *page = zary_catalog_get (i);
    g_autofree char *path =
        g_build_filename (g_str_equal (language, "en") ? "" : language, page->manual, NULL);
    g_autoptr (ZaryArticle) article = zary_article_read (path);
    driver_show_page (driver, page->id);
    driver_press (driver, "F1");
    driver_find_text (driver, g_array_index (article->passages, ZaryPassage, 1).text);
    driver_press (driver, "Escape");
    g_assert_false (driver_shows (driver, "manual_contents"));
  }
}

static void test_every_article_fits_the_smallest_screen (gconstpointer language)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_set_language (driver, language);
  driver_press (driver, "F1");
  GtkWidget *contents = driver_find (driver, "manual_contents");
  for (GtkWidget *row = gtk_widget_get_first_child (contents); row != NULL;
       row = gtk_widget_get_next_sibling (row)) {
    driver_click (driver, row);
    g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (row))), <=, 1024);
  }
}

static void test_link_and_back (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_press (driver, "F1");
  GtkWidget *view = driver_find (driver, "manual_article");
  g_assert_false (gtk_widget_is_sensitive (driver_find (driver, "manual_back")));

  gboolean followed = FALSE;
  g_signal_emit_by_name (driver_find_text (driver, "View settings"), "activate-link",
                         "window.md#language-and-style", &followed);
  graphene_rect_t place;
  g_assert_true (
      gtk_widget_compute_bounds (driver_find_text (driver, "Language and style"), view, &place));
  g_assert_cmpfloat (place.origin.y, >=, 0);
  g_assert_cmpfloat (place.origin.y, <, gtk_widget_get_height (view));

  driver_press (driver, "alt+Left");
  g_assert_true (driver_shows_text (driver, "View settings"));
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_data_func ("/manual/each-page/en", "en", test_each_page_has_its_article);
  g_test_add_data_func ("/manual/each-page/ru", "ru", test_each_page_has_its_article);
  g_test_add_data_func ("/manual/fits/en", "en", test_every_article_fits_the_smallest_screen);
  g_test_add_data_func ("/manual/fits/ru", "ru", test_every_article_fits_the_smallest_screen);
  g_test_add_func ("/manual/link-and-back", test_link_and_back);
  return g_test_run ();
}
