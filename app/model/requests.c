#include "app/model/requests.h"

typedef struct {
  const ZaryTopic *topic;
  ZaryFields *question;
  ZaryAnswer *previous;
} AskRequest;

gpointer zary_ask_request_new (const ZaryTopic *topic, const ZaryFields *question,
                               ZaryAnswer *previous)
{
  AskRequest *self = g_new (AskRequest, 1);
  *self = (AskRequest){ topic, zary_fields_copy (question) };
  g_set_object (&self->previous, previous);
  return self;
}

gpointer zary_ask_request_run (gpointer request, ZaryWork *work, GError **error)
{
  const AskRequest *self = request;
  return self->topic->answer (self->question, self->previous, work, error);
}

void zary_ask_request_free (gpointer request)
{
  AskRequest *self = request;
  zary_fields_free (self->question);
  g_clear_object (&self->previous);
  g_free (self);
}

typedef struct {
  ZaryImportFunc read;
  GBytes *content;
  char *name;
} ImportRequest;

gpointer zary_import_request_new (ZaryImportFunc read, GBytes *content, GFile *file)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  ImportRequest *self = g_new (ImportRequest, 1);
  *self = (ImportRequest){ read, g_bytes_ref (content),
                           name != NULL ? g_filename_display_name (name) : NULL };
  return self;
}

gpointer zary_import_request_run (gpointer request, ZaryWork *work, GError **error)
{
  const ImportRequest *self = request;
  return self->read (self->content, self->name, work, error);
}

void zary_import_request_free (gpointer request)
{
  ImportRequest *self = request;
  g_bytes_unref (self->content);
  g_free (self->name);
  g_free (self);
}
