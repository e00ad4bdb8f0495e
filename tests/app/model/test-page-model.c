/* What every page gets from its model, tried on one that holds a number of players. */
#include "core/base/error.h"
#include "core/rps/answer.h"
#include "tests/support/models.h"

G_DECLARE_FINAL_TYPE (Players, players, TEST, PLAYERS, ZaryPageModel)

struct _Players {
  ZaryPageModel parent_instance;

  char text[64];
  guint toasts;
  guint refusals;
};

G_DEFINE_FINAL_TYPE (Players, players, ZARY_TYPE_PAGE_MODEL)

static void load (ZaryPageModel *model, const ZaryFields *question, const ZaryFields *view)
{
  Players *self = TEST_PLAYERS (model);
  g_strlcpy (self->text, zary_fields_get (question, "players", "2"), sizeof self->text);
}

static void save (ZaryPageModel *model, ZaryFields *question, ZaryFields *view)
{
  zary_fields_set (question, "players", TEST_PLAYERS (model)->text);
}

static ZaryFields *read_import (GBytes *content, const char *name, ZaryWork *work, GError **error)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (content, NULL), g_bytes_get_size (content));
  if (g_ascii_isdigit (*text))
    return zary_fields_new_with ("players", text, NULL);
  zary_refuse (error, "No number.");
  return NULL;
}

static const char *take_import (ZaryPageModel *model, const ZaryFields *imported)
{
  load (model, imported, NULL);
  return "Pasted";
}

static void players_class_init (PlayersClass *klass)
{
  ZaryPageModelClass *model_class = ZARY_PAGE_MODEL_CLASS (klass);
  model_class->topic = &zary_rps_topic;
  model_class->load = load;
  model_class->save = save;
  model_class->read_import = read_import;
  model_class->take_import = take_import;
}

static void count_toast (Players *self, const char *message)
{
  self->toasts += message != NULL;
}

static void count_refusal (Players *self)
{
  self->refusals++;
}

static void players_init (Players *self)
{
  g_signal_connect (self, "stepped", G_CALLBACK (count_toast), NULL);
  g_signal_connect (self, "import-refused", G_CALLBACK (count_refusal), NULL);
}

static void type (ZaryPageModel *model, const char *text)
{
  g_strlcpy (TEST_PLAYERS (model)->text, text, sizeof TEST_PLAYERS (model)->text);
  zary_page_model_note_edit (model, "players");
  test_model_settle (model);
}

static const char *undo (ZaryPageModel *model)
{
  zary_page_model_undo (model);
  test_model_settle (model);
  return TEST_PLAYERS (model)->text;
}

static void test_answer_follows_question (void)
{
  g_autoptr (ZaryPageModel) model = test_model_start (players_get_type (), NULL);
  type (model, "7");
  g_autoptr (JsonObject) json = zary_answer_to_json (test_model_settle (model));
  g_assert_cmpint (json_object_get_int_member (json, "players"), ==, 7);
  g_assert_null (zary_page_model_get_refusal (model));

  type (model, "seven");
  g_assert_null (zary_page_model_get_answer (model));
  g_assert_cmpstr (zary_error_get_field (zary_page_model_get_refusal (model)), ==, "players");
}

static void test_undo_covers_everything (void)
{
  g_autoptr (ZaryPageModel) model = test_model_start (players_get_type (), NULL);
  g_assert_false (zary_page_model_can_undo (model));
  type (model, "41");
  test_model_paste (model, "5");
  test_model_paste (model, "6");
  test_model_open_scenario (model, "rps-hundred");
  g_assert_cmpuint (TEST_PLAYERS (model)->toasts, ==, 3);
  test_model_open_scenario (model, "rps-three");
  g_assert_cmpuint (TEST_PLAYERS (model)->toasts, ==, 3);

  g_assert_cmpstr (undo (model), ==, "100");
  g_assert_cmpstr (zary_page_model_get_lesson (model)->source, ==, "rps-hundred");
  g_assert_cmpstr (undo (model), ==, "6");
  g_assert_null (zary_page_model_get_lesson (model));
  g_assert_cmpstr (undo (model), ==, "5");
  g_assert_cmpstr (undo (model), ==, "41");
  zary_page_model_redo (model);
  g_assert_cmpstr (TEST_PLAYERS (model)->text, ==, "5");
  type (model, "8");
  g_assert_false (zary_page_model_can_redo (model));
}

static void test_typed_and_deleted_text_comes_back (void)
{
  g_autoptr (ZaryPageModel) model = test_model_start (players_get_type (), NULL);
  static const char *const keys[] = { "23", "234", "2345", "234", "23", "2", "" };
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    type (model, keys[i]);
  g_assert_cmpstr (undo (model), ==, "2345");
  g_assert_cmpstr (undo (model), ==, "2");
}

static void test_refused_import_replaces_nothing (void)
{
  g_autoptr (ZaryPageModel) model = test_model_start (players_get_type (), NULL);
  test_model_paste (model, "a shopping list");
  g_assert_cmpuint (TEST_PLAYERS (model)->refusals, ==, 1);
  g_assert_cmpstr (TEST_PLAYERS (model)->text, ==, "2");
  g_assert_nonnull (zary_page_model_get_answer (model));
  g_assert_false (zary_page_model_can_undo (model));
}

static void test_replaced_work_outlives_a_restart (void)
{
  ZarySession *session = zary_session_open ();
  ZaryPageModel *model = test_model_start (players_get_type (), session);
  type (model, "41");
  test_model_paste (model, "5");
  test_model_paste (model, "6");
  test_model_open_scenario (model, "rps-hundred");
  test_model_open_scenario (model, "rps-three");
  g_object_unref (model);
  zary_session_free (session);

  session = zary_session_open ();
  model = test_model_start (players_get_type (), session);
  g_assert_cmpstr (zary_page_model_get_lesson (model)->source, ==, "rps-three");
  g_assert_cmpstr (undo (model), ==, "41");
  g_assert_null (zary_page_model_get_lesson (model));
  g_object_unref (model);
  zary_session_free (session);
}

static void test_damaged_line_costs_no_other (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "zary", NULL);
  g_autofree char *path = g_build_filename (folder, "session.ini", NULL);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, "[dice view]\nhalf a li\n[Players question]\nplayers=9\n", -1, NULL);

  ZarySession *session = zary_session_open ();
  ZaryPageModel *model = test_model_start (players_get_type (), session);
  g_assert_cmpstr (TEST_PLAYERS (model)->text, ==, "9");
  g_object_unref (model);
  zary_session_free (session);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
  g_autofree char *kept = test_read_file (aside);
  test_assert_contains (kept, "half a li");
}

static void test_hidden_answers (void)
{
  g_autoptr (ZaryPageModel) model = test_model_start (players_get_type (), NULL);
  zary_page_model_set_hide_answers (model, TRUE);
  g_assert_true (zary_page_model_is_concealed (model));
  zary_page_model_set_concealed (model, FALSE);
  type (model, "4");
  g_assert_false (zary_page_model_is_concealed (model));
  test_model_paste (model, "5");
  g_assert_true (zary_page_model_is_concealed (model));
}

static void test_import_closes_the_lesson (void)
{
  g_autoptr (ZaryPageModel) model = test_model_start (players_get_type (), NULL);
  test_model_open_scenario (model, "rps-three");
  test_model_paste (model, "a shopping list");
  g_assert_nonnull (zary_page_model_get_lesson (model));
  test_model_paste (model, "5");
  g_assert_null (zary_page_model_get_lesson (model));
  zary_page_model_undo (model);
  g_assert_cmpstr (zary_page_model_get_lesson (model)->source, ==, "rps-three");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/page-model/answer-follows-question", test_answer_follows_question);
  g_test_add_func ("/page-model/undo-covers-everything", test_undo_covers_everything);
  g_test_add_func ("/page-model/typed-and-deleted", test_typed_and_deleted_text_comes_back);
  g_test_add_func ("/page-model/refused-import", test_refused_import_replaces_nothing);
  g_test_add_func ("/page-model/restart", test_replaced_work_outlives_a_restart);
  g_test_add_func ("/page-model/hidden-answers", test_hidden_answers);
  g_test_add_func ("/page-model/damaged-session", test_damaged_line_costs_no_other);
  g_test_add_func ("/page-model/import-closes-the-lesson", test_import_closes_the_lesson);
  return g_test_run ();
}
