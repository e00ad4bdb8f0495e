#include "app/model/lesson.h"

#include "core/document/course.h"

static gboolean is_file (const char *source)
{
  return g_uri_peek_scheme (source) != NULL;
}

ZaryLesson *zary_lesson_new (const char *source, ZaryDocument *document)
{
  ZaryLesson *self = g_new (ZaryLesson, 1);
  *self = (ZaryLesson){ g_strdup (source), document };
  return self;
}

ZaryLesson *zary_lesson_open (const char *source, GError **error)
{
  g_autoptr (GFile) file = is_file (source) ? g_file_new_for_uri (source) : NULL;
  ZaryDocument *document =
      file != NULL ? zary_document_open (file, error) : zary_course_open (source, error);
  return document != NULL ? zary_lesson_new (source, document) : NULL;
}

void zary_lesson_free (ZaryLesson *self)
{
  if (self == NULL)
    return;
  g_free (self->source);
  zary_document_free (self->document);
  g_free (self);
}

GFile *zary_lesson_dup_file (const ZaryLesson *self)
{
  return is_file (self->source) ? g_file_new_for_uri (self->source) : NULL;
}

char *zary_lesson_dup_name (const ZaryLesson *self)
{
  g_autoptr (GFile) file = zary_lesson_dup_file (self);
  if (*self->document->title != '\0' || file == NULL)
    return g_strdelimit (g_strdup (self->document->title), "\r\n", ' ');
  g_autofree char *name = g_file_get_basename (file);
  return g_filename_display_name (name);
}

void zary_lesson_remember (const ZaryLesson *self, ZaryFields *memory)
{
  zary_fields_set (memory, "source", self->source);
  g_autoptr (GBytes) content =
      is_file (self->source) ? zary_document_serialize (self->document, NULL) : NULL;
  if (content != NULL)
    zary_fields_take (memory, "content",
                      g_strndup (g_bytes_get_data (content, NULL), g_bytes_get_size (content)));
}

ZaryLesson *zary_lesson_recall (const ZaryFields *memory)
{
  const char *source = zary_fields_get (memory, "source", "");
  if (!is_file (source))
    return zary_lesson_open (source, NULL);
  const char *text = zary_fields_get (memory, "content", "");
  g_autoptr (GBytes) content = g_bytes_new (text, strlen (text));
  ZaryDocument *document = zary_document_parse (content, NULL);
  return document != NULL ? zary_lesson_new (source, document) : NULL;
}
