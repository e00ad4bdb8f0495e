#include <fenv.h>

#include "core/number/exact.h"
#include "tests/support/support.h"
#include "widgets/paint/export.h"
#include "widgets/paint/rps/rounds-chart.h"
#include "widgets/paint/rps/views.h"

static ZaryPicture *make_picture (const ZaryView *view, const char *players, const char *rounds,
                                  const char *confidence)
{
  g_autoptr (ZaryFields) question =
      zary_fields_new_with ("players", players, "rounds", rounds, "confidence", confidence, NULL);
  g_autoptr (ZaryFields) settings = zary_fields_new ();
  g_autoptr (ZaryAnswer) answer = zary_rps_topic.answer (question, NULL, NULL, NULL);

  return zary_picture_new (view, answer, settings, NULL);
}

static char *export_as_text (const ZaryPicture *picture, ZaryExportFormat format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      zary_export_render (&ZARY_SLIDE_DEFAULT, picture, format, NULL, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static const struct {
  const char *players, *rounds, *confidence;
} extremes[] = {
  { "2", "0", "1e-300" },   { "2", "9.99e199", "99" }, { "14", "200", "50" },
  { "100", "0", "99.999" }, { "1000", "1", "1e-300" }, { "1000", "9.99e199", "99" },
};

/* Each mark lies on the axis, and a click anywhere gives a question that can be asked. */
static void test_rounds_axis_covers_the_question (void)
{
  g_auto (ZaryInt) first;
  mpz_init (first);
  g_auto (ZaryInt) last;
  mpz_init (last);

  for (guint i = 0; i < G_N_ELEMENTS (extremes); i++) {
    g_autoptr (ZaryPicture) picture = make_picture (&zary_rps_rounds_view, extremes[i].players,
                                                    extremes[i].rounds, extremes[i].confidence);
    const ZaryRpsOdds *odds = zary_rps_answer_get_odds (picture->answer);

    zary_rps_pick_rounds (first, odds, 0);
    zary_rps_pick_rounds (last, odds, 1);
    g_assert_cmpint (mpz_cmp (first, odds->rounds_needed), <=, 0);
    g_assert_cmpint (mpz_cmp (last, odds->rounds_needed), >=, 0);
    g_assert_cmpint (mpz_cmp (last, odds->question.rounds), >=, 0);
    g_assert_cmpfloat (zary_int_log10 (last), <, ZARY_RPS_MAX_ROUNDS_DIGITS);
  }
}

static void test_extremes_are_drawn (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (extremes); i++) {
    g_autoptr (ZaryPicture) picture = make_picture (&zary_rps_rounds_view, extremes[i].players,
                                                    extremes[i].rounds, extremes[i].confidence);
    for (const ZaryView *const *view = zary_rps_views; *view != NULL; view++) {
      picture->view = *view;
      /* Cairo writes a NaN as 0, but the processor remembers that one was made. */
      feclearexcept (FE_ALL_EXCEPT);
      g_autofree char *svg = export_as_text (picture, ZARY_EXPORT_SVG);
      g_assert_cmpint (fetestexcept (FE_INVALID | FE_OVERFLOW), ==, 0);
      test_assert_contains (svg, "</svg>");
    }
  }
}

/* The confidence changes a chart, but none of the questions that the views usually ask. */
static void test_concealed_pictures_show_no_answer (void)
{
  for (const ZaryView *const *view = zary_rps_views; *view != NULL; view++) {
    g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
    for (guint i = 0; i < 3; i++) {
      g_autoptr (ZaryPicture) picture = make_picture (*view, "3", "2", i == 0 ? "50" : "99");
      picture->concealed = i < 2;
      g_ptr_array_add (
          slides, zary_export_render (&ZARY_SLIDE_DEFAULT, picture, ZARY_EXPORT_PNG, NULL, NULL));
    }
    g_assert_true (g_bytes_equal (slides->pdata[0], slides->pdata[1]));
    g_assert_false (g_bytes_equal (slides->pdata[1], slides->pdata[2]));
  }
}

static void assert_caption (const ZaryView *view, const char *focus, const char *question,
                            const char *answer)
{
  g_autoptr (ZaryPicture) usual = make_picture (view, "3", "3", "99");
  g_autoptr (ZaryFields) settings = zary_fields_new_with ("focus", focus, NULL);
  g_autoptr (ZaryPicture) picture = zary_picture_new (view, usual->answer, settings, NULL);
  g_auto (ZaryCaption) caption = { NULL };

  zary_picture_get_caption (picture, &caption);
  test_assert_contains (caption.question, question);
  test_assert_contains (caption.given, "3 players");
  g_assert_cmpstr (caption.answer, ==, answer);
}

static void test_headline_is_what_is_drawn (void)
{
  assert_caption (&zary_rps_rounds_view, "winner_within", "one winner is left within 3 rounds",
                  "85.19\u00a0% (23/27)");
  assert_caption (&zary_rps_rounds_view, "draw", "someone is out within 3 rounds",
                  "96.30\u00a0% (26/27)");
  assert_caption (&zary_rps_split_view, "draw", "is a draw", "33.33\u00a0% (1/3)");
  assert_caption (&zary_rps_players_view, "within", "until one winner", "2.25 (9/4)");
}

static void assert_table_has (const ZaryView *view, const char *players, const char *rounds,
                              const char *row)
{
  g_autoptr (ZaryPicture) picture = make_picture (view, players, rounds, "99");
  g_autofree char *table = export_as_text (picture, ZARY_EXPORT_CSV);
  test_assert_contains (table, row);
}

static void test_tables (void)
{
  assert_table_has (&zary_rps_rounds_view, "3", "2", "\n2,0.888888888888889,0.6666666667\r\n3,");
  assert_table_has (&zary_rps_rounds_view, "20", "1234", "\n1234,");
  assert_table_has (&zary_rps_rounds_view, "100", "1", "624094471188461528");
  assert_table_has (&zary_rps_players_view, "3", "1", ",1.92857142857143,3.21428571428571\r\n5,");
  assert_table_has (&zary_rps_split_view, "3", "1", "Decisive round,18,0.666666666666667");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rps/pictures/rounds-axis", test_rounds_axis_covers_the_question);
  g_test_add_func ("/rps/pictures/extremes", test_extremes_are_drawn);
  g_test_add_func ("/rps/pictures/tables", test_tables);
  g_test_add_func ("/rps/pictures/concealed", test_concealed_pictures_show_no_answer);
  g_test_add_func ("/rps/pictures/headline", test_headline_is_what_is_drawn);
  return g_test_run ();
}
