/* Several expressions on the dice page. */
#include "tests/app/pages/dice/page-driver.h"

static void add_expression (Driver *driver, const char *text)
{
  dice_driver_click (driver, "compare_button");
  driver_type (driver, text);
}

static void test_two_ways_to_roll_a_score (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  dice_driver_fill (driver, "dice_count", "3");
  dice_driver_fill (driver, "target", "15");
  add_expression (driver, "4d6dl1");
  dice_driver_fill (driver, "name-2", "<b>Hero</b>");
  dice_driver_assert_headline (driver, "23.15");
  g_assert_true (driver_shows_text (driver, "9.259"));
  g_assert_true (driver_shows_text (driver, "<b>Hero</b> is higher"));

  /* The simple controls follow the expression that has the focus. */
  dice_driver_click (driver, "expression");
  dice_driver_assert_headline (driver, "9.259");
  g_assert_cmpstr (dice_driver_read (driver, "dice_count"), ==, "3");

  dice_driver_click (driver, "name-2");
  driver_restart (driver);
  g_assert_cmpstr (dice_driver_read (driver, "name-2"), ==, "<b>Hero</b>");
  dice_driver_assert_headline (driver, "23.15");
  driver_set_language (driver, "ru");
  dice_driver_assert_headline (driver, "23,15");
}

static void test_six_then_one_fewer (void)
{
  static const char *const others[] = { "d8", "d10", "d12", "d16", "d20" };
  g_autoptr (Driver) driver = dice_driver_new ();
  GtkRequisition smallest;

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    add_expression (driver, others[i]);
  g_assert_false (gtk_widget_get_sensitive (driver_find (driver, "compare_button")));

  dice_driver_click (driver, "expression-2");
  driver_press (driver, "Tab Tab Return");
  g_assert_cmpstr (dice_driver_read (driver, "expression-2"), ==, "d10");
  g_assert_cmpstr (dice_driver_read (driver, "expression-5"), ==, "d20");
  g_assert_true (gtk_widget_get_sensitive (driver_find (driver, "compare_button")));
  dice_driver_assert_headline (driver, "30");

  driver_click (driver, driver_find_text (driver, "Undo"));
  g_assert_cmpstr (dice_driver_read (driver, "expression-2"), ==, "d8");
  g_assert_cmpstr (dice_driver_read (driver, "expression-6"), ==, "d20");

  driver_set_language (driver, "ru");
  gtk_widget_get_preferred_size (driver_find_type (driver, ZARY_TYPE_PAGE), &smallest, NULL);
  g_assert_cmpint (smallest.width, <=, 780);
  g_assert_cmpint (smallest.height, <=, 520);
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/dice/page/compare-two", test_two_ways_to_roll_a_score);
  g_test_add_func ("/dice/page/compare-six", test_six_then_one_fewer);
  return g_test_run ();
}
