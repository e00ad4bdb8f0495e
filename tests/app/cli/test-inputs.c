/* Inputs that fail as real ones do, from tests/data/inputs.tsv: a command, then a JSON member and
 * its value, or "refusal" and a part of the message in any case. Each part of the product is a test
 * case. */
#include <glib/gstdio.h>

#include "tests/support/support.h"

/* The value of "rolls", "players.0.name" or "len(notes)", with lists as "[1, 2]". */
static char *read_member (JsonObject *answer, const char *member)
{
  const gboolean is_length = g_str_has_prefix (member, "len(");
  g_auto (GStrv) path = g_strsplit_set (member + (is_length ? strlen ("len(") : 0), ".)", -1);
  JsonNode *node = json_object_get_member (answer, path[0]);
  for (char **step = path + 1; node != NULL && *step != NULL && **step != '\0'; step++)
    node = JSON_NODE_HOLDS_ARRAY (node)
               ? json_array_get_element (json_node_get_array (node),
                                         (guint) g_ascii_strtoull (*step, NULL, 10))
               : json_object_get_member (json_node_get_object (node), *step);
  g_assert_nonnull (node);

  if (is_length)
    return g_strdup_printf ("%u", json_array_get_length (json_node_get_array (node)));
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    return json_node_dup_string (node);
  g_autofree char *json = json_to_string (node, FALSE);
  g_auto (GStrv) items = g_strsplit (json, ",", -1);
  return g_strjoinv (", ", items);
}

static void check_row (const ZaryFields *row)
{
  g_test_message ("%s", test_cell (row, "id"));
  if (g_str_equal (test_cell (row, "member"), "refusal")) {
    g_auto (TestRun) run = test_run_cli ("%s", test_cell (row, "command"));
    g_autofree char *message = g_ascii_strdown (run.err, -1);
    g_autofree char *part = g_ascii_strdown (test_cell (row, "value"), -1);
    g_assert_cmpint (run.status, ==, 2);
    g_assert_cmpstr (run.out, ==, "");
    test_assert_contains (message, part);
    return;
  }
  g_autoptr (JsonObject) answer = test_run_cli_json ("%s", test_cell (row, "command"));
  g_autofree char *value = read_member (answer, test_cell (row, "member"));
  g_assert_cmpstr (value, ==, test_cell (row, "value"));
}

static void test_part (gconstpointer part)
{
  g_autoptr (GPtrArray) rows = test_read_cases ("inputs.tsv");
  for (guint i = 0; i < rows->len; i++)
    if (g_str_equal (test_cell (rows->pdata[i], "part"), part))
      check_row (rows->pdata[i]);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_assert_cmpint (g_chdir (test_data_path (".")), ==, 0);
  g_autoptr (GPtrArray) rows = test_read_cases ("inputs.tsv");
  g_autoptr (GHashTable) parts = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < rows->len; i++) {
    const char *part = test_cell (rows->pdata[i], "part");
    g_autofree char *name = g_strconcat ("/inputs/", part, NULL);
    if (g_hash_table_add (parts, (gpointer) part))
      g_test_add_data_func (name, part, test_part);
  }
  return g_test_run ();
}
