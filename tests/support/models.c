#include "tests/support/models.h"

gpointer test_model_start (GType type, ZarySession *session)
{
  ZaryPageModel *model = g_object_new (type, NULL);
  zary_page_model_start (model, session, g_type_name (type));
  test_model_settle (model);
  return model;
}

ZaryAnswer *test_model_settle (gpointer model)
{
  while (zary_page_model_is_busy (model))
    g_main_context_iteration (NULL, TRUE);
  return zary_page_model_get_answer (model);
}

void test_model_open_scenario (gpointer model, const char *id)
{
  g_autoptr (GError) error = NULL;
  ZaryLesson *lesson = zary_lesson_open (id, &error);
  g_assert_no_error (error);
  zary_page_model_open_lesson (model, lesson);
  test_model_settle (model);
}

void test_model_paste (gpointer model, const char *text)
{
  zary_page_model_paste (model, text);
  test_model_settle (model);
}

const char *test_model_get (gpointer model, const char *key)
{
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();
  zary_page_model_save (model, question, view);
  char *value = g_strdup (zary_fields_get (question, key, zary_fields_get (view, key, NULL)));
  g_object_set_data_full (model, key, value, g_free);
  return value;
}
