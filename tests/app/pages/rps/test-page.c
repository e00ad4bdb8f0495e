#include "tests/support/driver.h"
#include "widgets/input.h"

static Driver *start (void)
{
  Driver *driver = driver_new ();
  driver_show_page (driver, "rps");
  return driver;
}

static void fill (Driver *driver, const char *id, const char *text)
{
  driver_fill (driver, driver_find (driver, id), text);
}

static const char *read_field (Driver *driver, const char *id)
{
  return zary_input_get_text (ZARY_INPUT (driver_find (driver, id)));
}

static void test_answers_follow_typing (void)
{
  g_autoptr (Driver) driver = start ();
  test_assert_contains (driver_get_headline (driver), "75.04");

  fill (driver, "rps_players", "100");
  driver_find_text (driver, "624,094,471,188,461,528");

  fill (driver, "rps_confidence", "100");
  driver_find_text (driver, "below 100 percent");
  g_assert_null (strstr (driver_get_headline (driver), "%"));
  g_assert_cmpstr (read_field (driver, "rps_confidence"), ==, "100");

  fill (driver, "rps_confidence", "99,99");
  driver_restart (driver);
  driver_set_language (driver, "ru");
  driver_find_text (driver, "до выбывания с шансом 99,99");
  g_assert_cmpstr (read_field (driver, "rps_players"), ==, "100");
}

static void click_right_end (Driver *driver, const char *id)
{
  GtkWidget *chart = driver_find (driver, id);
  double x = gtk_widget_get_width (chart) - 30;
  double y = gtk_widget_get_height (chart) / 2.0;

  driver_hover (driver, chart, x, y);
  driver_click_at (driver, chart, x, y, 1);
}

static void test_clicks_on_the_charts (void)
{
  g_autoptr (Driver) driver = start ();

  click_right_end (driver, "rounds_chart");
  g_assert_cmpstr (read_field (driver, "rps_rounds"), ==, "12");

  driver_click (driver, driver_find_text (driver, "By players"));
  click_right_end (driver, "players_chart");
  g_assert_cmpstr (read_field (driver, "rps_players"), ==, "10");
  g_assert_cmpstr (driver_get_headline (driver), ==, "24.350");
}

static void test_unequal_signs (void)
{
  g_autoptr (Driver) driver = start ();
  fill (driver, "rps_players", "4");
  driver_find_text (driver, "One winner is left within 3 rounds");
  driver_find_text (driver, "64.52");

  driver_click (driver, driver_find (driver, "rps_unequal"));
  driver_find_text (driver, "2,839/5,000");
  fill (driver, "rps_signs", "1 1 0");
  driver_restart (driver);
  driver_find_text (driver, "7/8");

  driver_click (driver, driver_find (driver, "rps_unequal"));
  driver_find_text (driver, "14/27");
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/rps/page/typing", test_answers_follow_typing);
  g_test_add_func ("/rps/page/chart-clicks", test_clicks_on_the_charts);
  g_test_add_func ("/rps/page/unequal-signs", test_unequal_signs);
  return g_test_run ();
}
