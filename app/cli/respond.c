#include "app/cli/respond.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "app/cli/choice.h"
#include "core/base/error.h"
#include "core/document/course.h"
#include "core/document/record-file.h"
#include "widgets/paint/export.h"
#include "widgets/paint/topics.h"

static gboolean has (const ZaryFields *options, const char *name)
{
  return zary_fields_get (options, name, NULL) != NULL;
}

char *zary_respond_with_json (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, TRUE);
  return g_strconcat (text, "\n", NULL);
}

static gboolean check_needs (const ZaryFields *options, GError **error)
{
  static const struct {
    const char *option, *needs, *or_needs;
  } rules[] = {
    { "size", "export", "export" },  { "dark", "export", "export" },
    { "style", "export", "export" }, { "as-table", "export", "export" },
    { "show", "export", "export" },  { "view", "export", "save" },
    { "title", "export", "save" },   { "note", "export", "save" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (has (options, rules[i].option) && !has (options, rules[i].needs) &&
        !has (options, rules[i].or_needs))
      return zary_refuse (error, _ ("The option --%s does nothing without --%s."), rules[i].option,
                          rules[i].needs);
  return TRUE;
}

static GFile *file_option (const ZaryFields *options, const char *name)
{
  return has (options, name) ? g_file_new_for_path (zary_fields_get (options, name, NULL)) : NULL;
}

static gboolean check_csv (const ZaryFields *options, GError **error)
{
  static const char *const looks[] = { "size", "dark", "style", "show", "as-table" };
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    if (has (options, looks[i]))
      return zary_refuse (error, _ ("The option --%s applies to pictures, not to CSV."), looks[i]);
  return TRUE;
}

static gboolean read_slide (const ZaryFields *options, GFile *file, ZarySlide *slide,
                            GError **error)
{
  static const char *const styles[] = { "light", "dark", "print", NULL };
  static const char *const shows[] = { "all", "question", "picture", NULL };
  ZaryExportFormat format = ZARY_EXPORT_PNG;
  if (!zary_export_find_format (file, &format, error))
    return zary_error_blame (error, "export");
  if (format == ZARY_EXPORT_CSV)
    return check_csv (options, error);
  if (has (options, "dark") && has (options, "style"))
    return zary_refuse (error, _ ("Give either --dark or --style, not both."));

  guint style = has (options, "dark") ? ZARY_STYLE_DARK : ZARY_STYLE_LIGHT;
  guint show = ZARY_SHOW_ALL;
  if (!zary_option_choose (options, "style", styles, &style, error) ||
      !zary_option_choose (options, "show", shows, &show, error))
    return FALSE;
  slide->style = style;
  slide->show = show;
  slide->as_table = has (options, "as-table");
  /* A saved note explains the answer, so it waits for it. */
  if (show != ZARY_SHOW_ALL && !has (options, "note"))
    slide->note = NULL;
  return !has (options, "size") ||
         zary_slide_parse_size (zary_fields_get (options, "size", NULL), slide, error) ||
         zary_error_blame (error, "size");
}

static char *describe (const ZaryDocument *document, ZaryAnswer *answer)
{
  g_autofree char *body = zary_answer_to_text (answer);
  GString *text = g_string_new (NULL);
  if (*document->title != '\0')
    g_string_append_printf (text, "%s\n", document->title);
  if (*document->note != '\0')
    g_string_append_printf (text, "%s\n", document->note);
  g_string_append_printf (text, "%s%s\n", text->len > 0 ? "\n" : "", g_strchomp (body));
  return g_string_free (text, FALSE);
}

char *zary_respond_to_document (ZaryDocument *document, const ZaryFields *options, GError **error)
{
  g_autoptr (GFile) exported = file_option (options, "export");
  g_autoptr (GFile) save = file_option (options, "save");
  g_autoptr (GFile) record = exported != NULL && zary_record_file_suits (document->topic, exported)
                                 ? g_steal_pointer (&exported)
                                 : NULL;
  zary_document_set_text (document, zary_fields_get (options, "title", document->title),
                          zary_fields_get (options, "note", document->note));
  ZarySlide slide = ZARY_SLIDE_DEFAULT;
  slide.title = document->title;
  slide.note = document->note;
  if (!check_needs (options, error) ||
      (exported != NULL && !read_slide (options, exported, &slide, error)))
    return NULL;
  if (save != NULL && !zary_document_has_suffix (save)) {
    zary_refuse (error, _ ("The name of a saved question must end in .zary."));
    zary_error_blame (error, "save");
    return NULL;
  }

  g_autoptr (ZaryAnswer) answer = document->topic->answer (document->question, NULL, NULL, error);
  if (answer == NULL)
    return NULL;

  if (record != NULL && !zary_record_file_write (document->topic, answer, record, error)) {
    zary_error_blame (error, "export");
    return NULL;
  }
  const char *view = zary_fields_get (options, "view", NULL);
  if (exported != NULL || view != NULL) {
    g_autoptr (ZaryPicture) picture =
        zary_picture_choose (document->topic, view, answer, document->view, error);
    if (picture == NULL ||
        (exported != NULL && !zary_export_write (&slide, picture, exported, NULL, error))) {
      zary_error_blame (error, picture == NULL && view != NULL ? "view" : "export");
      return NULL;
    }
    zary_fields_set (document->view, "view", picture->view->name);
  }
  if (save != NULL && !zary_document_save (document, save, error)) {
    zary_error_blame (error, "save");
    return NULL;
  }

  if (!has (options, "json"))
    return describe (document, answer);
  g_autoptr (JsonObject) object = zary_answer_to_json (answer);
  return zary_respond_with_json (object);
}

static void list_scenario (const ZaryCourseEntry *scenario, const ZaryChapter *chapter,
                           GString *text, JsonArray *list)
{
  g_string_append_printf (text, "  %-22s %s\n", scenario->id, scenario->title);

  JsonObject *entry = json_object_new ();
  json_object_set_string_member (entry, "id", scenario->id);
  json_object_set_string_member (entry, "title", scenario->title);
  json_object_set_string_member (entry, "note", scenario->note);
  json_object_set_string_member (entry, "chapter", chapter->id);
  json_array_add_object_element (list, entry);
}

char *zary_respond_with_course (const ZaryFields *options, GError **error)
{
  if (zary_fields_get_count (options) > (has (options, "json") ? 1 : 0)) {
    zary_refuse (error, _ ("The list of scenarios cannot be exported or saved. Name a scenario."));
    return NULL;
  }

  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *list = json_array_new ();
  json_object_set_array_member (object, "scenarios", list);
  g_autoptr (GPtrArray) chapters = zary_course_list_chapters ();
  for (guint i = 0; i < chapters->len; i++) {
    const ZaryChapter *chapter = g_ptr_array_index (chapters, i);
    g_string_append_printf (text, "%s%s (%s)\n", i > 0 ? "\n" : "", chapter->title, chapter->id);
    for (guint j = 0; j < chapter->entries->len; j++)
      list_scenario (&g_array_index (chapter->entries, ZaryCourseEntry, j), chapter, text, list);
  }
  return has (options, "json") ? zary_respond_with_json (object) : g_strdup (text->str);
}

gboolean zary_respond_print (const char *text, GError **error)
{
  if (fputs (text, stdout) != EOF && fflush (stdout) == 0)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The answer cannot be printed: %s."),
               g_strerror (errno));
  return FALSE;
}
