#include "app/pages/fair/import.h"

#include "core/fair/question.h"

/* Holds one or the other. */
struct ZaryImport {
  GFile *file;
  GBytes *text;
};

ZaryImport *zary_import_new_for_file (GFile *file)
{
  ZaryImport *self = g_new0 (ZaryImport, 1);
  self->file = g_object_ref (file);
  return self;
}

ZaryImport *zary_import_new_for_text (const char *text)
{
  ZaryImport *self = g_new0 (ZaryImport, 1);
  self->text = g_bytes_new (text, strlen (text));
  return self;
}

void zary_import_free (gpointer self)
{
  ZaryImport *import = self;

  g_clear_object (&import->file);
  g_clear_pointer (&import->text, g_bytes_unref);
  g_free (import);
}

gpointer zary_import_run (gpointer self, ZaryWork *work, GError **error)
{
  const ZaryImport *import = self;
  g_autoptr (ZaryFields) question = zary_fields_new ();
  gboolean is_read = import->file != NULL
                         ? zary_fair_question_import_file (question, import->file, work, error)
                         : zary_fair_question_import (question, import->text, NULL, work, error);

  return is_read ? g_steal_pointer (&question) : NULL;
}
