#include "core/document/course.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/document/key-file.h"

#define RESOURCE_FOLDER "/org/zary/Zary/scenarios/"

static GBytes *read_resource (const char *name, const char *suffix)
{
  g_autofree char *path = g_strconcat (RESOURCE_FOLDER, name, suffix, NULL);
  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static const char *translate (const char *text)
{
  return *text != '\0' ? _ (text) : text;
}

static void chapter_free (gpointer data)
{
  ZaryChapter *chapter = data;
  g_free (chapter->id);
  g_free (chapter->title);
  g_free (chapter->synonyms);
  g_array_unref (chapter->entries);
  g_free (chapter);
}

static GKeyFile *read_key_file (const char *name, const char *suffix)
{
  g_autoptr (GBytes) content = read_resource (name, suffix);
  GKeyFile *file = g_key_file_new ();
  if (content == NULL || !g_key_file_load_from_bytes (file, content, G_KEY_FILE_NONE, NULL))
    g_error ("The course is damaged: %s%s", name, suffix);
  return file;
}

static char *read_translated (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *text = zary_key_file_get_text (file, group, key);
  return g_strdup (translate (text));
}

static void entry_clear (gpointer data)
{
  ZaryCourseEntry *entry = data;
  g_free (entry->id);
  g_free (entry->title);
  g_free (entry->note);
}

/* The questions are left unread: checking them all would slow each start. */
static GArray *list_entries (GKeyFile *course, const char *chapter)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (ZaryCourseEntry));
  g_array_set_clear_func (entries, entry_clear);
  g_auto (GStrv) ids = g_key_file_get_string_list (course, chapter, "Scenarios", NULL, NULL);
  for (char **id = ids; *id != NULL; id++) {
    g_autoptr (GKeyFile) file = read_key_file (*id, ZARY_DOCUMENT_SUFFIX);
    const ZaryCourseEntry entry = { g_strdup (*id),
                                    read_translated (file, ZARY_DOCUMENT_HEADER, "Title"),
                                    read_translated (file, ZARY_DOCUMENT_HEADER, "Note") };
    g_array_append_val (entries, entry);
  }
  return entries;
}

GPtrArray *zary_course_list_chapters (void)
{
  g_autoptr (GKeyFile) file = read_key_file ("course", ".ini");
  GPtrArray *chapters = g_ptr_array_new_with_free_func (chapter_free);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  for (gsize i = 0; groups[i] != NULL; i++) {
    ZaryChapter *chapter = g_new (ZaryChapter, 1);
    *chapter = (ZaryChapter){ g_strdup (groups[i]), read_translated (file, groups[i], "Title"),
                              read_translated (file, groups[i], "Synonyms"),
                              list_entries (file, groups[i]) };
    g_ptr_array_add (chapters, chapter);
  }
  return chapters;
}

ZaryDocument *zary_course_open (const char *id, GError **error)
{
  g_autoptr (GBytes) content = read_resource (id, ZARY_DOCUMENT_SUFFIX);
  if (content == NULL) {
    zary_refuse (error, _ ("There is no scenario “%s”. “zary-cli scenarios” lists them."), id);
    return NULL;
  }
  ZaryDocument *document = zary_document_parse (content, error);
  if (document == NULL)
    return NULL;
  zary_document_set_text (document, translate (document->title), translate (document->note));
  g_autoptr (GKeyFile) file = read_key_file (id, ZARY_DOCUMENT_SUFFIX);
  if (g_key_file_has_key (file, ZARY_DOCUMENT_HEADER, "Tip", NULL))
    document->tip = read_translated (file, ZARY_DOCUMENT_HEADER, "Tip");
  return document;
}

void zary_course_add_variants (const char *id, GPtrArray *documents)
{
  g_autoptr (GKeyFile) file = read_key_file ("variants", ".ini");
  g_auto (GStrv) keys = g_key_file_get_keys (file, id, NULL, NULL);
  const guint first = documents->len;

  for (char **key = keys; keys != NULL && *key != NULL; key++) {
    g_auto (GStrv) values = g_key_file_get_string_list (file, id, *key, NULL, NULL);
    for (guint i = 0; values[i] != NULL; i++) {
      if (key == keys)
        g_ptr_array_add (documents, zary_course_open (id, NULL));
      ZaryDocument *variant = g_ptr_array_index (documents, first + i);
      zary_document_set_text (variant, "", "");
      zary_fields_set (variant->question, *key, values[i]);
    }
  }
}

static char *fold (const char *text)
{
  g_autofree char *lower = g_utf8_strdown (text, -1);
  GString *folded = g_string_new (lower);
  g_string_replace (folded, "ё", "е", 0);
  return g_string_free (folded, FALSE);
}

gboolean zary_course_matches (const char *search, const char *text)
{
  g_autofree char *folded_search = fold (search);
  g_autofree char *folded_text = fold (text);
  return g_str_match_string (folded_search, folded_text, FALSE);
}
