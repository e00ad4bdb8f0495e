#include "core/fair/topic.h"
#include "tests/support/support.h"
#include "widgets/paint/export.h"
#include "widgets/paint/fair/views.h"

static ZaryPicture *make_picture (const ZaryView *view, const char *record, const char *player)
{
  g_autoptr (ZaryFields) question = zary_fields_new_with ("record", record, NULL);
  g_autoptr (ZaryFields) settings = zary_fields_new_with ("player", player, NULL);
  g_autoptr (ZaryAnswer) answer = zary_fair_topic.answer (question, NULL, NULL, NULL);

  return zary_picture_new (view, answer, settings, NULL);
}

static GBytes *render (const ZaryView *view, const char *record, const char *player,
                       ZaryExportFormat format)
{
  g_autoptr (ZaryPicture) picture = make_picture (view, record, player);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = zary_export_render (&(ZarySlide){ 800, 500 }, picture, format, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

static GStrv export_rows (const ZaryView *view, const char *record, const char *player)
{
  g_autoptr (GBytes) bytes = render (view, record, player, ZARY_EXPORT_CSV);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return g_strsplit (g_strchomp (text), "\r\n", -1);
}

static void test_table_of_rolls_folds (void)
{
  g_auto (GStrv) square = export_rows (&zary_fair_rolls_view, "21 12 21 66 66 66 66 66 66", "0");
  g_assert_cmpuint (g_strv_length (square), ==, 1 + 36);
  g_assert_cmpstr (square[7], ==, "2,1,2,0.25");

  g_auto (GStrv) folded = export_rows (&zary_fair_rolls_view, "21 21 21 66 66 66 66 66 66", "0");
  g_assert_cmpuint (g_strv_length (folded), ==, 1 + 21);
  g_assert_cmpstr (folded[2], ==, "2,1,3,0.5");
}

static void test_slide_asks_about_the_focus (void)
{
  g_autoptr (ZaryPicture) usual = make_picture (&zary_fair_rolls_view, "12 33 44 55 16", "0");
  g_autoptr (ZaryFields) settings = zary_fields_new_with ("focus", "longest_doubles_p", NULL);
  g_autoptr (ZaryPicture) picture = zary_picture_new (usual->view, usual->answer, settings, NULL);
  g_auto (ZaryCaption) caption = { NULL };

  zary_picture_get_caption (picture, &caption);
  test_assert_contains (caption.question, "run of doubles");
  test_assert_contains (caption.given, "3 in a row.");
  test_assert_contains (caption.answer, "3 in a row; p");
}

static void test_pictures_follow_the_player (void)
{
  const char *record = "Ann: 11 12 13\nB&b <i>: 66 65 64";

  g_auto (GStrv) rows = export_rows (&zary_fair_faces_view, record, "2");
  g_assert_cmpstr (rows[1], ==, "1,0,1");
  g_assert_cmpstr (rows[6], ==, "6,4,1");

  g_autoptr (ZaryPicture) picture = make_picture (&zary_fair_faces_view, record, "2");
  g_autofree char *spoken = zary_picture_describe (picture);
  test_assert_contains (spoken, "B&b <i>: 3 rolls");

  /* A player that the record does not have stands for the whole of it. */
  for (const ZaryView *const *view = zary_fair_views; *view != NULL; view++) {
    g_autoptr (GBytes) whole = render (*view, record, "0", ZARY_EXPORT_PNG);
    g_autoptr (GBytes) second = render (*view, record, "2", ZARY_EXPORT_PNG);
    g_autoptr (GBytes) absent = render (*view, record, "3", ZARY_EXPORT_PNG);
    g_assert_false (g_bytes_equal (whole, second));
    g_assert_true (g_bytes_equal (whole, absent));
  }
}

static void test_headline_is_about_what_is_drawn (void)
{
  g_autofree char *loaded = NULL;
  g_assert_true (g_file_get_contents (test_data_path ("logs/loaded.txt"), &loaded, NULL, NULL));
  g_autoptr (ZaryPicture) faces = make_picture (&zary_fair_faces_view, loaded, "0");
  g_autoptr (ZaryPicture) rolls = make_picture (&zary_fair_rolls_view, loaded, "0");
  g_auto (ZaryCaption) of_faces = { 0 };
  g_auto (ZaryCaption) of_rolls = { 0 };

  zary_picture_get_caption (faces, &of_faces);
  zary_picture_get_caption (rolls, &of_rolls);
  test_assert_contains (of_faces.answer, "Unusual for fair dice. Faces");
  g_assert_cmpstr (
      of_rolls.answer, ==,
      "This test finds nothing odd. Doubles: 59 seen, 50 expected; p\u00a0=\u00a00.163.");

  rolls->concealed = TRUE;
  g_autofree char *hidden = zary_picture_describe (rolls);
  g_assert_null (strstr (hidden, "p\u00a0"));
}

static void test_one_die_has_no_table_of_rolls (void)
{
  g_auto (GStrv) rows = export_rows (&zary_fair_faces_view, "1\n8\n8\n3", "0");

  g_assert_cmpstr (rows[8], ==, "8,2,0.5");
  g_assert_null (make_picture (&zary_fair_rolls_view, "1\n8\n8\n3", "0"));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fair/pictures/folding", test_table_of_rolls_folds);
  g_test_add_func ("/fair/pictures/players", test_pictures_follow_the_player);
  g_test_add_func ("/fair/pictures/headline", test_headline_is_about_what_is_drawn);
  g_test_add_func ("/fair/pictures/one-die", test_one_die_has_no_table_of_rolls);
  g_test_add_func ("/fair/pictures/focus", test_slide_asks_about_the_focus);
  return g_test_run ();
}
