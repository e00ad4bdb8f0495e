/* The chart, the table and the square, by pointer and keys. */
#include "tests/app/pages/dice/page-driver.h"

#include "widgets/dice/chart-view.h"
#include "widgets/dice/sweep-view.h"

#define PLOT_Y 120

static double get_x (GtkWidget *chart, gint64 total)
{
  return zary_dice_chart_view_get_x (ZARY_DICE_CHART_VIEW (chart), total);
}

static void assert_zoom (Driver *driver, const char *from, const char *to)
{
  dice_driver_assert_setting (driver, "from", from);
  dice_driver_assert_setting (driver, "to", to);
}

static void test_click_and_keys_move_the_target (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();
  GtkWidget *chart = driver_find (driver, "chart_view");

  driver_click_at (driver, chart, get_x (chart, 10), PLOT_Y, 1);
  g_assert_cmpstr (dice_driver_read (driver, "target"), ==, "10");
  dice_driver_assert_headline (driver, "16.67");
  driver_press (driver, "Right Right Right Left");
  g_assert_cmpstr (dice_driver_read (driver, "target"), ==, "11");
  driver_press (driver, "Home");
  dice_driver_assert_headline (driver, "100");

  /* A click on the legend is not a click on a bar. */
  driver_click_at (driver, chart, get_x (chart, 5), gtk_widget_get_height (chart) - 6, 1);
  g_assert_cmpstr (dice_driver_read (driver, "target"), ==, "2");
}

static void test_zoom (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();
  GtkWidget *chart = driver_find (driver, "chart_view");

  driver_drag (driver, chart, get_x (chart, 9), PLOT_Y, get_x (chart, 5), PLOT_Y);
  assert_zoom (driver, "5", "9");
  g_assert_cmpstr (dice_driver_read (driver, "target"), ==, "8");
  driver_press (driver, "Right Right");
  assert_zoom (driver, "6", "10");
  driver_press (driver, "plus");
  assert_zoom (driver, "8", "10");
  driver_press (driver, "shift+Left");
  assert_zoom (driver, "7", "9");
  /* The right end of the strip under the chart. */
  driver_click_at (driver, chart, get_x (chart, 9) + 60, gtk_widget_get_height (chart) - 38, 1);
  assert_zoom (driver, "10", "12");
  g_assert_cmpstr (dice_driver_read (driver, "target"), ==, "10");
  driver_press (driver, "0");
  assert_zoom (driver, NULL, NULL);

  dice_driver_click (driver, "zoom_button");
  dice_driver_fill (driver, "zoom_to", "4");
  driver_press (driver, "Return");
  assert_zoom (driver, "2", "4");
  dice_driver_click (driver, "d20");
  assert_zoom (driver, NULL, NULL);
}

static void test_drag_chooses_a_band (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();
  GtkWidget *chart = driver_find (driver, "chart_view");

  driver_send (driver, "keydown shift");
  driver_drag (driver, chart, get_x (chart, 8), PLOT_Y, get_x (chart, 6), PLOT_Y);
  driver_send (driver, "keyup shift");
  g_assert_cmpstr (dice_driver_read (driver, "target"), ==, "6");
  g_assert_cmpstr (dice_driver_read (driver, "target_end"), ==, "8");
  dice_driver_assert_headline (driver, "44.44");

  /* Between needs no Shift. */
  driver_drag (driver, chart, get_x (chart, 2), PLOT_Y, get_x (chart, 4), PLOT_Y);
  dice_driver_assert_headline (driver, "16.67");
  assert_zoom (driver, NULL, NULL);
  dice_driver_fill (driver, "target_end", "5");
  driver_restart (driver);
  dice_driver_assert_headline (driver, "27.78");
}

static void test_sweep (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  dice_driver_fill (driver, "expression", "for n=1..10: (n)d6cs6 >= 1");
  dice_driver_assert_headline (driver, "83.85");
  GtkWidget *sweep = driver_find (driver, "sweep_view");
  driver_click_at (driver, sweep, zary_dice_sweep_view_get_x (ZARY_DICE_SWEEP_VIEW (sweep), 3),
                   PLOT_Y, 1);
  dice_driver_assert_headline (driver, "42.13");
  driver_press (driver, "Left");
  dice_driver_assert_headline (driver, "30.56");

  dice_driver_click (driver, "table_tab");
  driver_click_at (driver, driver_find (driver, "table"), 20, PLOT_Y, 1);
  driver_press (driver, "Home Return");
  dice_driver_assert_headline (driver, "16.67");
}

static void test_export_follows_the_picture (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  dice_driver_click (driver, "at_most_button");
  dice_driver_click (driver, "log_button");
  dice_driver_assert_setting (driver, "view", "at-most");
  dice_driver_assert_setting (driver, "log", "true");
  dice_driver_click (driver, "square_tab");
  dice_driver_assert_setting (driver, "view", "square");

  dice_driver_fill (driver, "dice_count", "3");
  g_assert_false (gtk_widget_get_sensitive (driver_find (driver, "square_tab")));
  dice_driver_assert_setting (driver, "view", "at-most");
}

static guint count_widgets (GtkWidget *widget)
{
  guint count = 1;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_widgets (child);
  return count;
}

static void test_long_table (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();
  GtkWidget *table;
  gint64 target;

  dice_driver_fill (driver, "expression", "1000d100");
  dice_driver_fill (driver, "target", "50000");
  dice_driver_click (driver, "table_tab");
  table = driver_find (driver, "table");
  g_assert_cmpuint (count_widgets (table), <, 3000);

  /* It opens with the target in the middle. */
  driver_click_at (driver, table, 40, gtk_widget_get_height (table) / 2.0, 1);
  driver_press (driver, "Down Down Down Return");
  target = g_ascii_strtoll (dice_driver_read (driver, "target"), NULL, 10);
  g_assert_cmpint (target, >, 50000);
  g_assert_cmpint (target, <, 50006);

  driver_press (driver, "End Up Return");
  g_assert_cmpstr (dice_driver_read (driver, "target"), ==, "99999");
  test_assert_contains (driver_get_headline (driver), "10⁻¹⁹⁹⁵");
  driver_press (driver, "ctrl+c");
  g_assert_nonnull (driver_find_text (driver, "Row copied"));
}

static void test_rolls_build_up (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  dice_driver_click (driver, "roll-1");
  g_assert_nonnull (driver_find_text (driver, "Last roll"));
  dice_driver_click (driver, "roll-100");
  dice_driver_click (driver, "roll-10000");
  g_assert_nonnull (driver_find_text (driver, "10,101 rolls"));

  dice_driver_fill (driver, "target", "2");
  g_assert_true (driver_shows_text (driver, "10,101 gave"));
  dice_driver_assert_setting (driver, "rolls", "10101");
  dice_driver_click (driver, "d8");
  g_assert_false (driver_shows_text (driver, "Last roll"));
  dice_driver_assert_setting (driver, "rolls", NULL);
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/dice/page/target", test_click_and_keys_move_the_target);
  g_test_add_func ("/dice/page/zoom", test_zoom);
  g_test_add_func ("/dice/page/export-follows", test_export_follows_the_picture);
  g_test_add_func ("/dice/page/long-table", test_long_table);
  g_test_add_func ("/dice/page/rolls", test_rolls_build_up);
  g_test_add_func ("/dice/page/band", test_drag_chooses_a_band);
  g_test_add_func ("/dice/page/sweep", test_sweep);
  return g_test_run ();
}
