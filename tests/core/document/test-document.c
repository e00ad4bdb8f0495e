#include "core/base/error.h"
#include "core/document/document.h"
#include "tests/support/support.h"

#define HEADER "[Zary]\nVersion=1\nTopic=rps\n"
#define QUESTION "[Question]\nplayers=4\n"

static ZaryDocument *parse (const char *text, const char *encoding, GError **error)
{
  gsize size = 0;
  char *saved = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) content = g_bytes_new_take (saved, size);
  return zary_document_parse (content, error);
}

/* These files stay for good: every later version must open them to the same answers. */
static void test_version_1 (void)
{
  g_autoptr (GPtrArray) rows = test_read_cases ("saved/version-1.tsv");
  for (guint i = 0; i < rows->len; i++) {
    const ZaryFields *row = g_ptr_array_index (rows, i);
    g_autoptr (JsonObject) answer =
        test_run_cli_json ("open '%s/%s'", test_data_path ("saved"), test_cell (row, "file"));
    g_autofree char *value =
        json_to_string (json_object_get_member (answer, test_cell (row, "member")), FALSE);
    g_assert_cmpstr (value, ==, test_cell (row, "json"));
  }
}

static void test_text_survives (void)
{
  g_autoptr (ZaryDocument) document = parse (HEADER QUESTION, "UTF-8", NULL);
  zary_document_set_text (document, "<b>Зары</b> & #1 = [x]", "C:\\new\n\n\tsecond; line");
  g_autoptr (GBytes) content = zary_document_serialize (document, NULL);
  g_autoptr (ZaryDocument) again = zary_document_parse (content, NULL);
  g_assert_cmpstr (again->title, ==, "<b>Зары</b> & #1 = [x]");
  g_assert_cmpstr (again->note, ==, "C:\\new\n\n\tsecond; line");
}

static void test_windows_editors (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "Windows-1251" };
  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    g_autofree char *text = g_strconcat (
        g_str_has_prefix (encodings[i], "UTF") ? "\uFEFF" : "",
        "[Zary] \r\nVersion = 1 \r\nTopic=rps\r\nTitle=Четверо\r\nNote=D:\\games\r\n\r\n"
        "[Question]\r\n  players=4\t",
        NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (ZaryDocument) document = parse (text, encodings[i], &error);
    g_assert_no_error (error);
    g_assert_cmpstr (document->title, ==, "Четверо");
    g_assert_cmpstr (document->note, ==, "D:\\games");
    g_assert_cmpstr (zary_fields_get (document->question, "players", NULL), ==, "4");
  }
}

static void test_bad_files_are_refused_and_kept (void)
{
  static const char *const cases[][2] = {
    { "3 5\n4 4\n", "not a Zary file" },
    { "[Zary]\nVersion=2\nTopic=poker\n", "newer Zary" },
    { "[Zary]\nVersion=2\nsome other syntax\n", "newer Zary" },
    { "[Zary]\nTopic=rps\n" QUESTION, "no version" },
    { "[Zary]\nVersion=1\nTopic=poker\n" QUESTION, "“poker” is not a topic" },
    { HEADER, "holds no question" },
    { HEADER "[Question]\nplayers", "line 5" },
    { HEADER "[Question]\nplayer=4\n", "“player” is not part" },
    { HEADER QUESTION "rounds[de]=2\n", "“rounds[de]” is not part" },
    { HEADER "[Question]\nplayers=1\n", "damaged at “players”" },
    { HEADER QUESTION "players=5\n", "line 6" },
  };
  g_autoptr (ZaryDocument) good = parse (HEADER QUESTION, "UTF-8", NULL);
  g_autofree char *path = test_scratch_path ("bad.zary");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_true (g_file_set_contents (path, cases[i][0], -1, NULL));
    g_autoptr (GError) error = NULL;
    g_assert_null (zary_document_open (file, &error));
    test_assert_contains (error->message, cases[i][1]);

    g_assert_false (zary_document_save (good, file, NULL));
    g_autofree char *kept = test_read_file (path);
    g_assert_cmpstr (kept, ==, cases[i][0]);
  }
}

static void test_size_limit (void)
{
  g_autoptr (ZaryDocument) document = parse (HEADER QUESTION, "UTF-8", NULL);
  g_autoptr (GBytes) small = zary_document_serialize (document, NULL);
  g_autofree char *note = g_strnfill ((1 << 20) - g_bytes_get_size (small), 'x');
  g_autofree char *path = test_scratch_path ("large.zary");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  zary_document_set_text (document, "", note);
  g_assert_true (zary_document_save (document, file, NULL));
  g_autoptr (ZaryDocument) again = zary_document_open (file, NULL);
  g_assert_cmpstr (again->note, ==, note);

  zary_document_set_text (document, "x", note);
  g_autoptr (GError) error = NULL;
  g_assert_false (zary_document_save (document, file, &error));
  g_assert_error (error, ZARY_ERROR, ZARY_ERROR_LIMIT);
}

static gboolean is_recognized (const char *name, const char *content)
{
  g_autofree char *path = test_scratch_path (name);
  g_assert_true (g_file_set_contents (path, content, -1, NULL));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  return zary_document_recognize (file);
}

static void test_known_by_content (void)
{
  g_assert_true (is_recognized ("lesson.one", "\uFEFF# Mine\r\n[Zary] \r\nVersion=1\r\n"));
  g_assert_true (is_recognized ("damaged.zary", "3 5\n"));
  g_assert_false (is_recognized ("Ann.vs.Bob", "Rolls for [Zary]\n3 5\n"));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/document/version-1", test_version_1);
  g_test_add_func ("/document/text-survives", test_text_survives);
  g_test_add_func ("/document/windows-editors", test_windows_editors);
  g_test_add_func ("/document/bad-files-are-refused-and-kept", test_bad_files_are_refused_and_kept);
  g_test_add_func ("/document/size-limit", test_size_limit);
  g_test_add_func ("/document/known-by-content", test_known_by_content);
  return g_test_run ();
}
