/* zary-cli worksheet, which has many questions and so no topic. */
#include <glib/gi18n-lib.h>

#include "app/cli/choice.h"
#include "app/cli/invocation.h"
#include "app/cli/respond.h"
#include "core/base/error.h"
#include "core/document/course.h"
#include "core/number/parse.h"
#include "widgets/paint/exercise.h"
#include "widgets/paint/export.h"
#include "widgets/paint/handout.h"

static const ZaryOption worksheet_options[] = {
  { "export", N_ ("FILE.pdf"), N_ ("Write the worksheet to this file") },
  { "drill", N_ ("SUBJECT:LEVEL:COUNT"),
    N_ ("Deal positions: hits, entries, landings, pips, short-plays or long-plays; easy, medium or "
        "hard"),
    .may_repeat = TRUE },
  { "seed", "N", N_ ("Make variant N, with its own numbers, positions and order of questions") },
  { "copies", "N", N_ ("Make N variants, one for each pupil") },
  { "paper", "a4|letter", N_ ("The size of the paper; a4 by default") },
  { "show", "all|question", N_ ("With the answer key, or without it") },
  { "title", N_ ("TEXT"), N_ ("The heading of the worksheet") },
  { "json", NULL, N_ ("Print the questions and their answers as JSON") },
  { NULL },
};

static gboolean add_file (ZaryWorksheetOrder *order, GFile *file, GError **error)
{
  ZaryDocument *document = zary_document_open (file, error);
  if (document != NULL) {
    zary_worksheet_order_add_document (order, document);
    return TRUE;
  }
  /* A failure to read names the file already. */
  g_autofree char *name = g_file_get_parse_name (file);
  if ((*error)->domain == ZARY_ERROR)
    g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean add_questions (ZaryWorksheetOrder *order, const GPtrArray *chapters,
                               const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  if (zary_document_has_suffix (file) || strchr (name, G_DIR_SEPARATOR) != NULL)
    return add_file (order, file, error);

  const guint before = order->questions->len;
  for (guint i = 0; i < chapters->len; i++) {
    const ZaryChapter *chapter = g_ptr_array_index (chapters, i);
    for (guint j = 0; j < chapter->entries->len; j++) {
      const char *id = g_array_index (chapter->entries, ZaryCourseEntry, j).id;
      if ((g_str_equal (name, chapter->id) || g_str_equal (name, id)) &&
          !zary_worksheet_order_add_scenario (order, id, error))
        return FALSE;
    }
  }
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  return order->questions->len > before ||
         zary_refuse (error,
                      _ ("There is no scenario or chapter “%s”. “zary-cli scenarios” lists them."),
                      valid);
}

static gboolean add_practice (ZaryWorksheetOrder *order, const char *text, GError **error)
{
  static const char *const subjects[] = {
    [ZARY_DRILL_HITS] = "hits",
    [ZARY_DRILL_ENTRIES] = "entries",
    [ZARY_DRILL_LANDINGS] = "landings",
    [ZARY_DRILL_PIPS] = "pips",
    [ZARY_DRILL_SHORT_PLAYS] = "short-plays",
    [ZARY_DRILL_LONG_PLAYS] = "long-plays",
    NULL,
  };
  static const char *const levels[] = { "easy", "medium", "hard", NULL };
  g_auto (GStrv) parts = g_strsplit (text, ":", -1);
  if (g_strv_length (parts) != 3)
    return zary_refuse (error, _ ("Write a subject, a level and a count, as in hits:easy:6."));

  guint kind = 0;
  guint level = 0;
  gint64 count = 0;
  if (!zary_word_choose (parts[0], subjects, &kind, error) ||
      !zary_word_choose (parts[1], levels, &level, error) ||
      !zary_parse_whole_in_range (parts[2], 1, ZARY_WORKSHEET_MAX_TASKS, &count, error))
    return FALSE;
  const ZaryPractice practice = { kind, level, (guint) count };
  g_array_append_val (order->practice, practice);
  return TRUE;
}

static gboolean read_number (const ZaryFields *options, const char *name, guint least, guint most,
                             guint *number, GError **error)
{
  const char *text = zary_fields_get (options, name, NULL);
  gint64 value = *number;
  if (text != NULL && !zary_parse_whole_in_range (text, least, most, &value, error))
    return zary_error_blame (error, name);
  *number = (guint) value;
  return TRUE;
}

static gboolean read_order (const ZaryInvocation *invocation, ZaryWorksheetOrder *order,
                            GError **error)
{
  const ZaryFields *options = invocation->options;
  g_autoptr (GPtrArray) chapters = zary_course_list_chapters ();
  for (char **name = invocation->arguments; *name != NULL; name++)
    if (!add_questions (order, chapters, *name, error))
      return FALSE;
  g_auto (GStrv) drills = g_strsplit (zary_fields_get (options, "drill", ""), ";", -1);
  for (char **drill = drills; *drill != NULL; drill++)
    if (!add_practice (order, *drill, error))
      return zary_error_blame (error, "drill");
  return read_number (options, "seed", 0, ZARY_WORKSHEET_MAX_SEED, &order->seed, error) &&
         read_number (options, "copies", 1, ZARY_WORKSHEET_MAX_COPIES, &order->copies, error);
}

static gboolean read_format (const ZaryFields *options, ZaryHandoutFormat *format, GError **error)
{
  static const char *const papers[] = { "a4", "letter", NULL };
  static const char *const shows[] = { "all", "question", NULL };
  guint paper = ZARY_PAPER_A4;
  guint show = ZARY_SHOW_ALL;
  if (!zary_option_choose (options, "paper", papers, &paper, error) ||
      !zary_option_choose (options, "show", shows, &show, error))
    return FALSE;
  *format =
      (ZaryHandoutFormat){ zary_fields_get (options, "title", NULL), paper, show == ZARY_SHOW_ALL };
  return TRUE;
}

static JsonObject *sheet_to_json (const ZaryWorksheet *sheet)
{
  JsonArray *questions = json_array_new ();
  for (guint i = 0; i < sheet->tasks->len; i++) {
    g_autoptr (ZaryExercise) exercise =
        zary_exercise_new (g_ptr_array_index (sheet->tasks, i), i + 1, NULL);
    JsonObject *entry = json_object_new ();
    json_object_set_string_member (entry, "title", exercise->caption.title);
    json_object_set_string_member (entry, "question", exercise->caption.question);
    json_object_set_string_member (entry, "given", exercise->caption.given);
    json_object_set_string_member (entry, "answer", exercise->caption.answer);
    json_object_set_string_member (entry, "working", exercise->caption.working);
    json_array_add_object_element (questions, entry);
  }
  JsonObject *object = json_object_new ();
  json_object_set_int_member (object, "seed", sheet->seed);
  json_object_set_array_member (object, "questions", questions);
  return object;
}

static char *describe_as_json (const GPtrArray *sheets, const ZaryPages *pages)
{
  JsonArray *list = json_array_new ();
  for (guint i = 0; i < sheets->len; i++)
    json_array_add_object_element (list, sheet_to_json (g_ptr_array_index (sheets, i)));
  g_autoptr (JsonObject) object = json_object_new ();
  json_object_set_int_member (object, "pages", pages->count);
  json_object_set_array_member (object, "sheets", list);
  return zary_respond_with_json (object);
}

static char *describe (const ZaryPages *pages, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *line =
      g_strdup_printf (ngettext ("Wrote %u page to “%s”.", "Wrote %u pages to “%s”.", pages->count),
                       pages->count, name);
  return g_strconcat (line, "\n", NULL);
}

static char *run_worksheet (const ZaryInvocation *invocation, GError **error)
{
  const char *path = zary_fields_get (invocation->options, "export", NULL);
  if (path == NULL) {
    zary_refuse (error, _ ("Say where to write the worksheet, as in --export sheet.pdf."));
    return NULL;
  }
  g_autoptr (GFile) file = g_file_new_for_path (path);
  if (!zary_export_check_pdf (file, error)) {
    zary_error_blame (error, "export");
    return NULL;
  }
  g_autoptr (ZaryWorksheetOrder) order = zary_worksheet_order_new ();
  ZaryHandoutFormat format = { 0 };
  if (!zary_invocation_check_outputs (invocation, error) ||
      !read_format (invocation->options, &format, error) || !read_order (invocation, order, error))
    return NULL;

  g_autoptr (GPtrArray) sheets = zary_worksheets_deal (order, NULL, error);
  g_autoptr (ZaryPages) pages =
      sheets != NULL ? zary_handout_lay_out (sheets, &format, NULL, error) : NULL;
  if (pages == NULL || !zary_export_write_pages (pages, file, NULL, error))
    return NULL;
  return zary_fields_get_flag (invocation->options, "json") ? describe_as_json (sheets, pages)
                                                            : describe (pages, file);
}

const ZaryCommand zary_worksheet_command = {
  .name = "worksheet",
  .parameters = N_ ("[SCENARIO | CHAPTER | FILE.zary]… --export FILE.pdf"),
  .summary = N_ ("Make a worksheet to print, with its answer key."),
  .max_arguments = G_MAXUINT,
  .options = worksheet_options,
  .lacks_common_options = TRUE,
  .run = run_worksheet,
};
