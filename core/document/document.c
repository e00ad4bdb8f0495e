#include "core/document/document.h"

#include <glib/gi18n-lib.h>

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/file.h"
#include "core/document/key-file.h"
#include "core/document/topics.h"

#define QUESTION_GROUP "Question"
#define VIEW_GROUP "View"

ZaryDocument *zary_document_new (const ZaryTopic *topic)
{
  ZaryDocument *self = g_new (ZaryDocument, 1);
  *self =
      (ZaryDocument){ topic, g_strdup (""), g_strdup (""), zary_fields_new (), zary_fields_new () };
  return self;
}

void zary_document_free (ZaryDocument *self)
{
  if (self == NULL)
    return;
  g_free (self->title);
  g_free (self->note);
  g_free (self->tip);
  zary_fields_free (self->question);
  zary_fields_free (self->view);
  g_free (self);
}

void zary_document_set_text (ZaryDocument *self, const char *title, const char *note)
{
  char *old_title = self->title;
  char *old_note = self->note;
  self->title = g_strstrip (g_utf8_make_valid (title, -1));
  self->note = g_strstrip (g_utf8_make_valid (note, -1));
  g_free (old_title);
  g_free (old_note);
}

/* Before the rest is parsed, since a newer format may differ in any way after this line. */
static gboolean check_version (const char *text, GError **error)
{
  if (strstr (text, "[" ZARY_DOCUMENT_HEADER "]") == NULL)
    return zary_refuse (error, _ ("This is not a Zary file: it has no [Zary] line."));

  g_autoptr (GRegex) line =
      g_regex_new ("^\\h*Version\\h*=\\h*([0-9]+)\\h*$", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *number =
      g_regex_match (line, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
  guint64 version = 0;
  if (number == NULL || !g_ascii_string_to_unsigned (number, 10, 1, G_MAXUINT, &version, NULL))
    return zary_refuse (error, _ ("The file is damaged: it has no version number."));
  if (version > ZARY_DOCUMENT_VERSION)
    return zary_refuse (error,
                        _ ("The file comes from a newer Zary: its format is %u, and this version "
                           "reads up to %d. Update Zary to open it."),
                        (guint) version, ZARY_DOCUMENT_VERSION);
  return TRUE;
}

/* GKeyFile names no line numbers, and lets the last of two values win without a word. */
static gboolean check_lines (char **lines, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *group = "";
  for (guint i = 0; lines[i] != NULL; i++) {
    const char *line = lines[i];
    if (*line == '[')
      group = line;
    if (*line == '\0' || *line == '#' || *line == '[')
      continue;
    const char *equals = strchr (line, '=');
    if (equals == NULL)
      return zary_refuse (error, _ ("The file is damaged: line %u is not a name, “=” and a value."),
                          i + 1);
    char *name = g_strchomp (g_strdup_printf ("%s%.*s", group, (int) (equals - line), line));
    if (!g_hash_table_add (seen, name))
      return zary_refuse (error, _ ("The file is damaged: line %u repeats an earlier name."),
                          i + 1);
  }
  return TRUE;
}

static gboolean load_key_file (GKeyFile *file, GBytes *content, GError **error)
{
  g_autofree char *text = zary_file_decode_text (content, error);
  if (text == NULL || !check_version (text, error))
    return FALSE;

  /* Editors leave spaces at the ends of lines, which GKeyFile would keep in the values. */
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_strstrip (*line);
  if (!check_lines (lines, error))
    return FALSE;
  g_autofree char *trimmed = g_strjoinv ("\n", lines);
  g_autoptr (GError) cause = NULL;
  /* Without the flag, a key like "players[de]" would vanish before check_keys saw it. */
  if (!g_key_file_load_from_data (file, trimmed, -1, G_KEY_FILE_KEEP_TRANSLATIONS, &cause))
    return zary_refuse (error, _ ("The file is damaged. %s"), cause->message);
  return TRUE;
}

static const ZaryTopic *read_topic (GKeyFile *file, GError **error)
{
  g_autofree char *id = zary_key_file_get_text (file, ZARY_DOCUMENT_HEADER, "Topic");
  const ZaryTopic *topic = zary_topic_find (id);
  if (topic == NULL)
    zary_refuse (error, _ ("The file is damaged: “%s” is not a topic."), id);
  return topic;
}

/* A misspelt or lost field must not quietly become its default. */
static gboolean check_keys (const ZaryTopic *topic, const ZaryFields *question, GError **error)
{
  if (zary_fields_get_count (question) == 0)
    return zary_refuse (error, _ ("The file is damaged: it holds no question."));
  for (guint i = 0; i < zary_fields_get_count (question); i++) {
    const char *key = zary_fields_get_key (question, i);
    if (!g_strv_contains (topic->keys, key))
      return zary_refuse (error, _ ("The file is damaged: “%s” is not part of such a question."),
                          key);
  }
  return TRUE;
}

static ZaryFields *read_question (GKeyFile *file, const ZaryTopic *topic, GError **error)
{
  g_autoptr (ZaryFields) written = zary_fields_new ();
  zary_key_file_get_fields (file, QUESTION_GROUP, written);
  if (!check_keys (topic, written, error))
    return NULL;

  g_autoptr (GError) cause = NULL;
  ZaryFields *question = topic->normalize (written, &cause);
  if (question == NULL && zary_error_get_field (cause) != NULL)
    zary_refuse (error, _ ("The file is damaged at “%s”. %s"), zary_error_get_field (cause),
                 cause->message);
  else if (question == NULL)
    zary_refuse (error, _ ("The file is damaged. %s"), cause->message);
  return question;
}

ZaryDocument *zary_document_parse (GBytes *content, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  if (!load_key_file (file, content, error))
    return NULL;
  const ZaryTopic *topic = read_topic (file, error);
  ZaryFields *question = topic != NULL ? read_question (file, topic, error) : NULL;
  if (question == NULL)
    return NULL;

  ZaryDocument *self = g_new (ZaryDocument, 1);
  *self = (ZaryDocument){ topic, zary_key_file_get_text (file, ZARY_DOCUMENT_HEADER, "Title"),
                          zary_key_file_get_text (file, ZARY_DOCUMENT_HEADER, "Note"), question,
                          zary_fields_new () };
  zary_key_file_get_fields (file, VIEW_GROUP, self->view);
  return self;
}

ZaryDocument *zary_document_open (GFile *file, GError **error)
{
  g_autoptr (GBytes) content = zary_file_read (file, ZARY_DOCUMENT_MAX_MIB, error);
  return content != NULL ? zary_document_parse (content, error) : NULL;
}

GBytes *zary_document_serialize (const ZaryDocument *self, GError **error)
{
  g_autoptr (ZaryFields) question = self->topic->normalize (self->question, error);
  if (question == NULL)
    return NULL;

  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_key_file_set_integer (file, ZARY_DOCUMENT_HEADER, "Version", ZARY_DOCUMENT_VERSION);
  g_key_file_set_string (file, ZARY_DOCUMENT_HEADER, "Topic", self->topic->id);
  g_key_file_set_string (file, ZARY_DOCUMENT_HEADER, "Title", self->title);
  g_key_file_set_string (file, ZARY_DOCUMENT_HEADER, "Note", self->note);
  zary_key_file_set_fields (file, QUESTION_GROUP, question);
  zary_key_file_set_fields (file, VIEW_GROUP, self->view);

  gsize size = 0;
  char *text = g_key_file_to_data (file, &size, NULL);
  g_autoptr (GBytes) content = g_bytes_new_take (text, size);
  if (size > (gsize) ZARY_DOCUMENT_MAX_MIB << 20) {
    zary_refuse_limit (error, _ ("This is too much to save: the limit is %d MiB."),
                       ZARY_DOCUMENT_MAX_MIB);
    return NULL;
  }
  /* Pasted text can bring control codes that no text file may hold. */
  g_autoptr (ZaryDocument) reopened = zary_document_parse (content, NULL);
  if (reopened == NULL) {
    zary_refuse (error, _ ("The text holds control characters, which cannot be saved."));
    return NULL;
  }
  return g_steal_pointer (&content);
}

static gboolean check_replaceable (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR ||
      g_file_info_get_size (info) == 0)
    return TRUE;

  g_autoptr (GError) cause = NULL;
  g_autoptr (ZaryDocument) old = zary_document_open (file, &cause);
  if (old != NULL)
    return TRUE;
  g_autofree char *name = g_file_get_parse_name (file);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               /* Translators: a file name, then a sentence with the cause. */
               _ ("“%s” is left as it is, because Zary cannot open it; choose another name. %s"),
               name, cause->message);
  return FALSE;
}

gboolean zary_document_save (const ZaryDocument *self, GFile *file, GError **error)
{
  g_autoptr (GBytes) content = zary_document_serialize (self, error);
  return content != NULL && check_replaceable (file, error) &&
         zary_file_write (file, content, error);
}

gboolean zary_document_has_suffix (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *suffix = name != NULL ? strrchr (name, '.') : NULL;
  return suffix != NULL && g_ascii_strcasecmp (suffix, ZARY_DOCUMENT_SUFFIX) == 0;
}

gboolean zary_document_recognize (GFile *file)
{
  if (zary_document_has_suffix (file))
    return TRUE;
  /* A pipe can be read only once. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return FALSE;
  g_autoptr (GBytes) content = zary_file_read (file, ZARY_DOCUMENT_MAX_MIB, NULL);
  g_autofree char *text = content != NULL ? zary_file_decode_text (content, NULL) : NULL;
  return text != NULL && g_regex_match_simple ("^\\h*\\[" ZARY_DOCUMENT_HEADER "]\\h*$", text,
                                               G_REGEX_MULTILINE, 0);
}
