#include "core/document/course.h"
#include "tests/support/support.h"

/* The value of "count", "pips.me" or "len(plays)" in @answer, as scenarios.tsv writes it. */
static char *read_member (JsonObject *answer, const char *member)
{
  g_auto (GStrv) path = g_strsplit_set (member, ".()", -1);
  if (g_str_equal (path[0], "len"))
    return g_strdup_printf ("%u",
                            json_array_get_length (json_object_get_array_member (answer, path[1])));
  JsonNode *node =
      path[1] == NULL
          ? json_object_get_member (answer, path[0])
          : json_object_get_member (json_object_get_object_member (answer, path[0]), path[1]);
  return json_node_get_value_type (node) == G_TYPE_STRING ? json_node_dup_string (node)
                                                          : json_to_string (node, FALSE);
}

static void test_cases (void)
{
  g_autoptr (GPtrArray) rows = test_read_cases ("scenarios.tsv");
  for (guint i = 0; i < rows->len; i++) {
    const ZaryFields *row = g_ptr_array_index (rows, i);
    g_test_message ("%s", test_cell (row, "id"));
    g_autoptr (JsonObject) answer = test_run_cli_json ("scenarios %s", test_cell (row, "id"));
    g_autofree char *value = read_member (answer, test_cell (row, "member"));
    g_assert_cmpstr (value, ==, test_cell (row, "value"));

    g_autoptr (JsonObject) direct = test_run_cli_json ("%s", test_cell (row, "command"));
    g_assert_true (json_object_equal (answer, direct));
    g_autoptr (ZaryDocument) scenario = zary_course_open (test_cell (row, "id"), NULL);
    g_assert_cmpstr (zary_fields_get (scenario->view, "focus", NULL), ==,
                     test_cell (row, "member"));
  }
}

static void assert_is_a_lesson (const char *id)
{
  g_test_message ("%s", id);
  g_autoptr (ZaryDocument) english = zary_course_open (id, NULL);
  test_set_language ("ru");
  g_autoptr (ZaryDocument) russian = zary_course_open (id, NULL);
  test_set_language ("en");
  g_assert_cmpstr (english->title, !=, "");
  g_assert_cmpstr (english->note, !=, russian->note);
  g_assert_true (g_regex_match_simple ("[.?!] ", english->note, 0, 0));

  g_autoptr (ZaryAnswer) answer = english->topic->answer (english->question, NULL, NULL, NULL);
  g_assert_nonnull (answer);
}

static void test_every_file_is_listed (void)
{
  g_autoptr (JsonObject) course = test_run_cli_json ("scenarios");
  JsonArray *listed = json_object_get_array_member (course, "scenarios");
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < json_array_get_length (listed); i++) {
    const char *id =
        json_object_get_string_member (json_array_get_object_element (listed, i), "id");
    g_assert_true (g_hash_table_add (ids, (gpointer) id));
    assert_is_a_lesson (id);
  }
  g_auto (GStrv) files = g_resources_enumerate_children ("/org/zary/Zary/scenarios", 0, NULL);
  g_assert_cmpuint (g_hash_table_size (ids), ==, g_strv_length (files) - 2); /* the .ini files */
}

/* Otherwise a worksheet could ask the same thing twice. */
static void assert_is_new (GPtrArray *seen, const ZaryDocument *document)
{
  ZaryFields *question = document->topic->normalize (document->question, NULL);
  g_assert_nonnull (question);
  zary_fields_set (question, "focus", zary_fields_get (document->view, "focus", NULL));
  for (guint i = 0; i < seen->len; i++)
    g_assert_false (zary_fields_equal (question, g_ptr_array_index (seen, i)));
  g_ptr_array_add (seen, question);
}

static void test_variants (void)
{
  g_autoptr (GBytes) content =
      g_resources_lookup_data ("/org/zary/Zary/scenarios/variants.ini", 0, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_assert_true (g_key_file_load_from_bytes (file, content, 0, NULL));
  g_auto (GStrv) ids = g_key_file_get_groups (file, NULL);
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func ((GDestroyNotify) zary_fields_free);

  for (char **id = ids; *id != NULL; id++) {
    g_test_message ("%s", *id);
    g_autoptr (GPtrArray) documents =
        g_ptr_array_new_with_free_func ((GDestroyNotify) zary_document_free);
    g_ptr_array_add (documents, zary_course_open (*id, NULL));
    zary_course_add_variants (*id, documents);
    g_auto (GStrv) keys = g_key_file_get_keys (file, *id, NULL, NULL);
    for (char **key = keys; *key != NULL; key++) {
      g_auto (GStrv) values = g_key_file_get_string_list (file, *id, *key, NULL, NULL);
      g_assert_cmpuint (1 + g_strv_length (values), ==, documents->len);
    }
    for (guint i = 0; i < documents->len; i++) {
      const ZaryDocument *document = g_ptr_array_index (documents, i);
      assert_is_new (seen, document);
      g_autoptr (ZaryAnswer) answer =
          document->topic->answer (document->question, NULL, NULL, NULL);
      g_assert_nonnull (answer);
    }
  }
}

static void test_search (void)
{
  g_assert_true (zary_course_matches ("ЧЕТЫРЕХ пунк", "Пункты: из четырёх"));
  g_assert_true (zary_course_matches ("bar", "Entering from the Bar"));
  g_assert_false (zary_course_matches ("bar head", "Entering from the Bar"));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/course/cases", test_cases);
  g_test_add_func ("/course/every-file-is-listed", test_every_file_is_listed);
  g_test_add_func ("/course/variants", test_variants);
  g_test_add_func ("/course/search", test_search);
  return g_test_run ();
}
