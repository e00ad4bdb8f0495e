/* The dice pictures as exports see them. */
#include "core/dice/topic.h"
#include "tests/widgets/paint/dice/ask.h"
#include "widgets/paint/dice/views.h"
#include "widgets/paint/topics.h"

static ZaryPicture *choose (const char *view, ZaryDiceAnswer *answer, const ZaryFields *settings,
                            GError **error)
{
  g_autoptr (ZaryFields) none = zary_fields_new ();

  return zary_picture_choose (&zary_dice_topic, view, ZARY_ANSWER (answer),
                              settings != NULL ? settings : none, error);
}

static char **tabulate (const char *view, ZaryDiceAnswer *answer, const ZaryFields *settings)
{
  g_autoptr (ZaryPicture) picture = choose (view, answer, settings, NULL);
  g_autoptr (ZaryCsv) csv = zary_csv_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  picture->view->tabulate (picture, csv);
  bytes = zary_csv_steal_bytes (csv, NULL);
  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return g_strsplit (g_strchomp (text), "\r\n", -1);
}

static void assert_paints_within (const ZaryPicture *picture, ZaryRect area)
{
  const double slack = 8;
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  ZaryCanvas canvas = { cairo_create (surface), zary_theme_get (FALSE, FALSE) };
  ZaryRect ink;

  picture->view->paint (picture, &canvas, area);
  g_assert_cmpint (cairo_status (canvas.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
  g_assert_cmpfloat (ink.height, >, area.height / 2);
  area = zary_rect_inset (area, -slack);
  g_assert_true (zary_rect_contains (area, ink.x, ink.y));
  g_assert_true (zary_rect_contains (area, ink.x + ink.width, ink.y + ink.height));
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);
}

static void test_awkward_rolls_stay_in_bounds (void)
{
  static const char *const rolls[] = {
    "0d6",
    "d1",
    "2d20",
    "4dF-100",
    "3d6!",
    "1000*d6+d6",
    "d{1,1000000000000}",
    "200d6",
    "5;5",
    "d6;d6+1000000000",
    "d4;d6;d8;d10;d12;100d6",
    "2d6 = {2,7..9}",
    "d20 > d20",
    "for n=3: (n)d6",
    "for n=1..100: d100 >= n",
    "for n=1,1000000: d6+n;d6",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rolls) * 2; i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask_dice (rolls[i / 2], "5");
    g_autoptr (ZaryFields) settings = zary_fields_new_with ("rolls", "20", NULL);

    g_test_message ("%s", rolls[i / 2]);
    zary_fields_set_flag (settings, "log", i % 2 == 1);
    for (const ZaryView *const *view = zary_dice_views; *view != NULL; view++) {
      g_autoptr (ZaryPicture) picture = choose ((*view)->name, answer, settings, NULL);

      if (picture != NULL)
        assert_paints_within (picture, (ZaryRect){ 10, 10, 440, 260 });
    }
  }
}

static void test_caption_stands_alone (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("4d6dl1", "15");
  g_autoptr (ZaryFields) settings = zary_fields_new_with ("view", "at-least", "log", "true", NULL);
  g_autoptr (ZaryPicture) picture = choose (NULL, answer, settings, NULL);
  g_auto (ZaryCaption) caption = { NULL };

  picture->view->describe (picture, &caption);
  g_assert_cmpstr (caption.title, ==, "Chance of each total or more, log scale");
  test_assert_contains (caption.question, "4d6dl1");
  test_assert_contains (caption.answer, "23.15");
}

static void test_caption_is_the_headline (void)
{
  static const char *const cases[][4] = {
    /* Expressions, the focus, the question, the answer. */
    { "3d6 = 10", "favourable", "Number of outcomes in which 3d6 gives exactly 10", "27" },
    { "2d6 = 7", "probability", "Chance that 2d6 gives exactly 7",
      "1/6 (16.67\u00A0%, 6 of 36 outcomes)" },
    { "30d2 > 45", "probability", "Chance that 30d2 gives more than 45", "42.78\u00A0%" },
    { "12d100", "outcomes", "Number of outcomes of 12d100", "1×10²⁴" },
    { "d6;d4", "loses", "Chance that d4 is higher than d6", "25\u00A0% (1/4)" },
    { "for n=1..3: (n)d6", NULL, "Mean of (n)d6, for n = 3", "10.5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask_dice (cases[i][0], NULL);
    g_autoptr (ZaryFields) settings = zary_fields_new ();
    g_auto (ZaryCaption) caption = { NULL };

    zary_fields_set (settings, "focus", cases[i][1]);
    g_autoptr (ZaryPicture) picture = choose (NULL, answer, settings, NULL);
    zary_picture_get_caption (picture, &caption);
    g_assert_cmpstr (caption.question, ==, cases[i][2]);
    g_assert_cmpstr (caption.answer, ==, cases[i][3]);
  }
}

static void test_chart_numbers (void)
{
  static const char *const cases[][4] = {
    /* Expressions, the view, the header, the second row. */
    { "d4", "exactly", "Total,d4: Ways,d4: Exactly,d4: At least,d4: At most", "2,1,0.25,0.75,0.5" },
    { "d4;2d2", "exactly", "Total,d4: Exactly,2d2: Exactly", "2,0.25,0.25" },
    { "d4;2d2", "at-least", "Total,d4: At least,2d2: At least", "2,0.75,1" },
    { "2d2cs2;3d2cs2", "at-most", "Successes,2d2cs2: At most,3d2cs2: At most", "1,0.75,0.5" },
    { "for n=1..3: (n)d2cs2 >= 1", NULL, "n,(n)d2cs2: Chance", "2,0.75" },
    { "for n=1..3: (n)d4;d6", NULL, "n,(n)d4: Mean,d6: Mean", "2,5,3.5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ZaryDiceAnswer) answer = test_ask_dice (cases[i][0], NULL);
    g_auto (GStrv) lines = tabulate (cases[i][1], answer, NULL);

    g_assert_cmpstr (lines[0] + strlen ("\uFEFF"), ==, cases[i][2]);
    g_assert_cmpstr (lines[2], ==, cases[i][3]);
  }
}

static void test_chart_numbers_follow_zoom_and_rolls (void)
{
  g_autoptr (ZaryDiceAnswer) answer = test_ask_dice ("d{1..3,4:1000000000}", NULL);
  g_autoptr (ZaryFields) settings = zary_fields_new_with ("from", "3", "rolls", "100", NULL);
  g_auto (GStrv) lines = tabulate ("at-most", answer, settings);

  g_assert_cmpuint (g_strv_length (lines), ==, 3);
  test_assert_contains (lines[0], "Simulated rolls");
  g_assert_true (g_str_has_prefix (lines[1], "3,1,"));
  g_assert_true (g_str_has_suffix (lines[1], ",0"));
  g_assert_true (g_str_has_suffix (lines[2], ",100"));
}

static void test_square (void)
{
  g_autoptr (ZaryDiceAnswer) two = test_ask_dice ("d4+d6", "10");
  g_autoptr (ZaryDiceAnswer) three = test_ask_dice ("3d6", "10");
  g_auto (GStrv) lines = tabulate ("square", two, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_strv_length (lines), ==, 25);
  g_assert_cmpstr (lines[23], ==, "4,5,9,0");
  g_assert_cmpstr (lines[24], ==, "4,6,10,1");
  g_assert_null (choose ("square", three, NULL, &error));
  test_assert_contains (error->message, "two");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/views/awkward-rolls", test_awkward_rolls_stay_in_bounds);
  g_test_add_func ("/dice/views/caption", test_caption_stands_alone);
  g_test_add_func ("/dice/views/chart-numbers", test_chart_numbers);
  g_test_add_func ("/dice/views/zoom-and-rolls", test_chart_numbers_follow_zoom_and_rolls);
  g_test_add_func ("/dice/views/square", test_square);
  g_test_add_func ("/dice/views/headline", test_caption_is_the_headline);
  return g_test_run ();
}
