#include "core/base/answer.h"

G_DEFINE_ABSTRACT_TYPE (ZaryAnswer, zary_answer, G_TYPE_OBJECT)

static void zary_answer_class_init (ZaryAnswerClass *klass)
{
}

static void zary_answer_init (ZaryAnswer *self)
{
}

JsonObject *zary_answer_to_json (ZaryAnswer *self)
{
  g_return_val_if_fail (ZARY_IS_ANSWER (self), NULL);
  JsonObject *object = json_object_new ();
  ZARY_ANSWER_GET_CLASS (self)->write_json (self, object);
  return object;
}

char *zary_answer_to_text (ZaryAnswer *self)
{
  g_return_val_if_fail (ZARY_IS_ANSWER (self), NULL);
  GString *text = g_string_new (NULL);
  ZARY_ANSWER_GET_CLASS (self)->write_text (self, text);
  return g_string_free (text, FALSE);
}
