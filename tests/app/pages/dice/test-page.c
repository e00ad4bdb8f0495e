/* Asking one question on the dice page. */
#include "tests/app/pages/dice/page-driver.h"

#include "app/model/page-model.h"
#include "widgets/headline.h"
#include "widgets/input.h"

static void test_controls_and_expression_stay_in_step (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  dice_driver_assert_headline (driver, "41.67");
  dice_driver_click (driver, "d4");
  g_assert_cmpstr (dice_driver_read (driver, "expression"), ==, "2d4");
  dice_driver_assert_headline (driver, "6.25");

  dice_driver_fill (driver, "expression", "4d6dl1+2");
  g_assert_cmpstr (dice_driver_read (driver, "dice_count"), ==, "4");
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (driver_find (driver, "d6"))));
  g_assert_true (driver_shows_text (driver, "lowest"));
  dice_driver_fill (driver, "dice_faces", "7");
  g_assert_cmpstr (dice_driver_read (driver, "expression"), ==, "4d7dl1+2");

  dice_driver_fill (driver, "expression", "4dF");
  g_assert_cmpstr (dice_driver_read (driver, "dice_faces"), ==, "");
  dice_driver_click (driver, "d20");
  g_assert_cmpstr (dice_driver_read (driver, "expression"), ==, "1d20");
  dice_driver_assert_headline (driver, "65");
}

static void test_bad_input_leaves_no_answer (void)
{
  static const char *const cases[][4] = {
    /* The field, bad text, part of the message, good text. */
    { "dice_count", "10001", "10,000", "2" },
    { "expression", "4d6k3", "kh3", "2d6" },
    { "target", "1,5", "whole", "8" },
  };
  g_autoptr (Driver) driver = dice_driver_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    dice_driver_fill (driver, cases[i][0], cases[i][1]);
    g_assert_cmpstr (dice_driver_read (driver, cases[i][0]), ==, cases[i][1]);
    g_assert_true (driver_shows_text (driver, cases[i][2]));
    g_assert_null (zary_page_model_get_answer (driver_get_model (driver)));
    g_assert_null (strchr (driver_get_headline (driver), '%'));

    dice_driver_fill (driver, cases[i][0], cases[i][3]);
    dice_driver_assert_headline (driver, "41.67");
  }
}

/* Unlike the driver's typing, this does not wait for the answer. */
static void start_work (Driver *driver, const char *expression)
{
  GtkEditable *entry =
      GTK_EDITABLE (zary_input_get_entry (ZARY_INPUT (driver_find (driver, "expression"))));
  ZaryPageModel *model = driver_get_model (driver);

  dice_driver_click (driver, "expression");
  gtk_editable_set_text (entry, expression);
  gtk_editable_set_position (entry, -1);
  g_assert_true (zary_page_model_is_busy (model));
}

static void test_next_key_cancels_slow_work (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  /* 10000d6 is certain to reach the target, but must not be heard from after the next key. */
  start_work (driver, "10000d6");
  driver_send (driver, "type +");
  driver_settle (driver);
  g_assert_cmpstr (dice_driver_read (driver, "expression"), ==, "10000d6+");
  g_assert_null (zary_page_model_get_answer (driver_get_model (driver)));
  g_assert_cmpstr (driver_get_headline (driver), ==, "—");
}

static void test_slow_work_takes_the_old_answer_down (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();
  ZaryPageModel *model = driver_get_model (driver);
  ZaryHeadline *headline = ZARY_HEADLINE (driver_find_type (driver, ZARY_TYPE_HEADLINE));

  start_work (driver, "1000d100kh500");
  while (g_str_has_prefix (zary_headline_get_value (headline), "41.67"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (zary_page_model_is_busy (model));
  g_assert_cmpstr (zary_headline_get_value (headline), ==, "—");

  driver_send (driver, "key ctrl+a type d8");
  driver_settle (driver);
  dice_driver_assert_headline (driver, "12.5");
}

static void test_typed_comparison_moves_to_the_controls (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  dice_driver_fill (driver, "expression", "2d6<4");
  dice_driver_assert_headline (driver, "8.33");
  g_assert_cmpstr (dice_driver_read (driver, "target"), ==, "4");
  dice_driver_fill (driver, "target", "5");
  g_assert_cmpstr (dice_driver_read (driver, "expression"), ==, "2d6");
  dice_driver_assert_headline (driver, "16.67");
}

static void test_example_and_explanation (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  dice_driver_click (driver, "examples_button");
  driver_click (driver, driver_find_text (driver, "Win an opposed roll"));
  dice_driver_assert_headline (driver, "57.25");
  g_assert_false (driver_shows (driver, "target"));

  dice_driver_click (driver, "examples_button");
  driver_type (driver, "yahtzee");
  g_assert_false (driver_shows_text (driver, "Win an opposed roll"));
  driver_press (driver, "Return");
  g_assert_cmpstr (dice_driver_read (driver, "expression"), ==, "straight(5d6) >= 5");

  dice_driver_fill (driver, "expression", "3d6");
  g_assert_false (driver_shows_text (driver, "onvolution"));
  driver_click (driver, driver_find_text (driver, "How it is counted"));
  g_assert_true (driver_shows_text (driver, "onvolution"));
}

static void test_other_spelling_is_a_click_away (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  dice_driver_fill (driver, "expression", "10d10>=8");
  g_assert_true (driver_shows_text (driver, "Roll20"));
  dice_driver_click (driver, "spelling");
  g_assert_cmpstr (dice_driver_read (driver, "expression"), ==, "10d10cs>=8");
  g_assert_false (driver_shows (driver, "spelling"));

  dice_driver_fill (driver, "expression", "4d6/5+1");
  dice_driver_click (driver, "spelling");
  test_assert_contains (dice_driver_read (driver, "expression"), "floor(4d6/5");
  g_assert_nonnull (zary_page_model_get_answer (driver_get_model (driver)));
}

static void test_certainty_is_said_once (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  g_assert_true (driver_shows_text (driver, "1 in 2.4"));
  dice_driver_fill (driver, "target", "3");
  g_assert_false (driver_shows_text (driver, "1 in "));
  g_assert_true (driver_shows_text (driver, "Fraction"));
  dice_driver_fill (driver, "target", "2");
  g_assert_false (driver_shows_text (driver, "Fraction"));
}

static void test_focus_is_the_headline_until_it_is_hidden (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();
  ZaryPageModel *model = driver_get_model (driver);
  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("expression", "3d6", "target", "10", NULL);
  g_autoptr (ZaryFields) view = zary_fields_new_with ("focus", "favourable", "table", "true", NULL);

  zary_page_model_load (model, question, view);
  driver_settle (driver);
  g_assert_cmpstr (driver_get_headline (driver), ==, "27");
  dice_driver_assert_setting (driver, "focus", "favourable");

  zary_page_model_set_concealed (model, TRUE);
  driver_settle (driver);
  g_assert_cmpstr (driver_get_headline (driver), ==, "?");
  g_assert_true (driver_shows_text (driver, "exactly 10"));
  g_assert_false (driver_shows_text (driver, "12.5"));
  g_assert_nonnull (driver_find (driver, "chart_view"));

  zary_page_model_set_concealed (model, FALSE);
  driver_settle (driver);
  g_assert_cmpstr (driver_get_headline (driver), ==, "27");
  g_assert_nonnull (driver_find (driver, "table"));
}

static void test_long_figure_leaves_its_name_whole (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  driver_set_language (driver, "ru");
  driver_resize (driver, 1024, 600);
  dice_driver_fill (driver, "expression", "100d20");
  GtkLabel *name = GTK_LABEL (driver_find_text (driver, "Все исходы"));
  g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (name)), ==, 1);
}

static void test_lesson_leaves_the_chart_its_room (void)
{
  g_autoptr (Driver) driver = dice_driver_new ();

  driver_set_language (driver, "ru");
  zary_page_model_open_lesson (driver_get_model (driver), zary_lesson_open ("dice-seven", NULL));
  driver_settle (driver);
  g_assert_true (driver_shows (driver, "dice_count"));
  driver_resize (driver, 1024, 600);
  g_assert_false (driver_shows (driver, "dice_count"));
  g_assert_cmpint (gtk_widget_get_height (driver_find (driver, "chart_view")), >=, 260);
  GtkLabel *caption = GTK_LABEL (driver_find (driver, "headline_caption"));

  driver_click (driver, driver_find (driver, "lesson_close"));
  g_assert_true (driver_shows (driver, "dice_count"));
  dice_driver_fill (driver, "expression", "2d6>=8");
  PangoLayout *layout = gtk_label_get_layout (caption);
  const int last = pango_layout_get_line_count (layout) - 1;
  g_assert_cmpint (pango_layout_get_line_readonly (layout, last)->length, >, strlen ("8"));
}

int main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/dice/page/in-step", test_controls_and_expression_stay_in_step);
  g_test_add_func ("/dice/page/bad-input", test_bad_input_leaves_no_answer);
  g_test_add_func ("/dice/page/next-key-cancels", test_next_key_cancels_slow_work);
  g_test_add_func ("/dice/page/slow-work", test_slow_work_takes_the_old_answer_down);
  g_test_add_func ("/dice/page/typed-comparison", test_typed_comparison_moves_to_the_controls);
  g_test_add_func ("/dice/page/example-and-explanation", test_example_and_explanation);
  g_test_add_func ("/dice/page/focus", test_focus_is_the_headline_until_it_is_hidden);
  g_test_add_func ("/dice/page/long-figure-leaves-its-name-whole",
                   test_long_figure_leaves_its_name_whole);
  g_test_add_func ("/dice/page/lesson-leaves-the-chart-its-room",
                   test_lesson_leaves_the_chart_its_room);
  g_test_add_func ("/dice/page/other-spelling", test_other_spelling_is_a_click_away);
  g_test_add_func ("/dice/page/certainty", test_certainty_is_said_once);
  return g_test_run ();
}
