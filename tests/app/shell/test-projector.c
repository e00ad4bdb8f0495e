/* A lesson given in projector mode. With no window manager, the tests set the screen's size. */
#include "app/model/page-model.h"
#include "tests/support/driver.h"

static void open_lesson (Driver *driver, const char *id)
{
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window (driver)), "win.lesson", "s", id);
  driver_settle (driver);
}

static const char *get_text (Driver *driver, const char *id)
{
  return gtk_label_get_text (GTK_LABEL (driver_find (driver, id)));
}

static graphene_size_t get_size_on_screen (Driver *driver, const char *id)
{
  graphene_rect_t place;
  g_assert_true (gtk_widget_compute_bounds (driver_find (driver, id),
                                            GTK_WIDGET (driver_get_window (driver)), &place));
  return place.size;
}

static void test_keys (void)
{
  g_autoptr (Driver) driver = driver_new ();
  open_lesson (driver, "hit-direct");
  driver_press (driver, "F11");
  g_assert_false (driver_shows (driver, "menu_button"));
  g_assert_false (driver_shows (driver, "scenario_search"));
  g_assert_cmpstr (get_text (driver, "projection_answer"), ==, "?");

  driver_press (driver, "space");
  g_assert_true (driver_shows_text (driver, "15 of 36"));
  driver_press (driver, "Right");
  g_assert_cmpstr (get_text (driver, "projection_answer"), ==, "?");
  driver_press (driver, "Left Page_Down");
  g_assert_true (driver_shows_text (driver, "15 of 36"));
  driver_press (driver, "Page_Down Escape");
  g_assert_true (driver_shows (driver, "scenario_search"));
  g_assert_cmpstr (driver_get_headline (driver), ==, "0 of 36");

  driver_press (driver, "F11");
  driver_restart (driver);
  g_assert_true (driver_shows (driver, "scenario_search"));
}

static void test_guess_roll_and_see (void)
{
  g_autoptr (Driver) driver = driver_new ();
  open_lesson (driver, "dice-seven");
  driver_press (driver, "F11");
  driver_click (driver, driver_find (driver, "roll-100"));
  driver_find_text (driver, "100 rolls");
  g_assert_false (driver_shows_text (driver, "16.67"));
  driver_press (driver, "space"); /* The button has the focus, and must not take this key. */
  g_assert_true (driver_shows_text (driver, "16.67"));
  g_assert_true (driver_shows_text (driver, "100 rolls"));

  driver_press (driver, "F11 ctrl+h");
  driver_click (driver, driver_find (driver, "roll-100"));
  driver_find_text (driver, "200 rolls");
  g_assert_cmpstr (driver_get_headline (driver), ==, "?");
}

static void test_grows_with_the_screen (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_resize (driver, 1024, 600);
  driver_press (driver, "F11");
  const float small = get_size_on_screen (driver, "projection_answer").height;
  driver_resize (driver, 1920, 1080);
  g_assert_cmpfloat (get_size_on_screen (driver, "projection_answer").height, >, 1.7 * small);
  driver_click (driver, driver_find (driver, "projection_reveal"));
  g_assert_true (driver_shows_text (driver, "41.67"));
  driver_click (driver, driver_find (driver, "projection_leave"));
  g_assert_true (driver_shows (driver, "menu_button"));
}

static void assert_whole (Driver *driver, const char *id)
{
  GtkLabel *label = GTK_LABEL (driver_find (driver, id));
  if (pango_layout_is_ellipsized (gtk_label_get_layout (label)))
    g_test_fail_printf ("“%s” is cut short", gtk_label_get_text (label));
}

/* Russian takes the most room. */
static void test_course_fits_the_smallest_screen (void)
{
  g_autoptr (Driver) driver = driver_new ();
  driver_set_language (driver, "ru");
  driver_resize (driver, 1024, 600);
  driver_press (driver, "F11");
  while (gtk_widget_is_sensitive (driver_find (driver, "projection_next"))) {
    driver_send (driver, "key Right");
    driver_press (driver, "space");
    g_test_message ("%s", zary_page_model_get_lesson (driver_get_model (driver))->source);
    assert_whole (driver, "projection_question");
    assert_whole (driver, "projection_answer");
    g_assert_cmpfloat (get_size_on_screen (driver, "projection_stage").height, >=, 420);
    g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (driver_get_window (driver))), <=, 600);
  }
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/projector/keys", test_keys);
  g_test_add_func ("/projector/guess-roll-and-see", test_guess_roll_and_see);
  g_test_add_func ("/projector/grows-with-the-screen", test_grows_with_the_screen);
  g_test_add_func ("/projector/course-fits", test_course_fits_the_smallest_screen);
  return g_test_run ();
}
