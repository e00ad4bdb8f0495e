#include "tests/support/support.h"

static JsonObject *run_on_log (const char *name, const char *options)
{
  return test_run_cli_json ("fair '%s/%s' %s", test_data_path ("logs"), name, options);
}

static char *join_faces (JsonObject *answer)
{
  JsonArray *faces = json_object_get_array_member (answer, "faces");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (faces); i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "," : "",
                            (int) json_array_get_int_element (faces, i));
  return g_string_free (text, FALSE);
}

static void test_cases (void)
{
  static const char *const counts[] = { "rolls", "doubles", "longest_doubles" };
  static const char *const figures[] = { "chi_square", "faces_p", "doubles_p",
                                         "longest_doubles_p" };
  g_autoptr (GPtrArray) cases = test_read_cases ("logs.tsv");

  g_assert_cmpuint (cases->len, >, 0);
  for (guint i = 0; i < cases->len; i++) {
    const ZaryFields *row = cases->pdata[i];
    g_autoptr (JsonObject) answer = run_on_log (test_cell (row, "file"), "");
    g_autofree char *faces = join_faces (answer);

    g_assert_cmpstr (faces, ==, test_cell (row, "faces"));
    for (guint m = 0; m < G_N_ELEMENTS (counts); m++)
      g_assert_cmpint (json_object_get_int_member (answer, counts[m]), ==,
                       test_cell_int (row, counts[m]));
    for (guint m = 0; m < G_N_ELEMENTS (figures); m++) {
      double expected = g_ascii_strtod (test_cell (row, figures[m]), NULL);
      g_assert_cmpfloat_with_epsilon (json_object_get_double_member (answer, figures[m]) / expected,
                                      1, 4e-6);
    }
  }
}

static void assert_player (JsonObject *answer, guint index, const char *name, int rolls)
{
  JsonObject *player =
      json_array_get_object_element (json_object_get_array_member (answer, "players"), index);

  g_assert_cmpstr (json_object_get_string_member (player, "name"), ==, name);
  g_assert_cmpint (json_object_get_int_member (player, "rolls"), ==, rolls);
}

static void test_players_and_verdicts (void)
{
  g_autoptr (JsonObject) sheet = run_on_log ("sheet.csv", "");
  assert_player (sheet, 0, "Анна", 60);
  g_assert_cmpint (json_object_get_int_member (sheet, "tests"), ==, 9);
  g_assert_cmpstr (json_object_get_string_member (sheet, "verdict"), ==, "consistent");

  g_autoptr (JsonObject) match = run_on_log ("match.mat", "");
  assert_player (match, 0, "North", 26);
  assert_player (match, 1, "South", 25);
  g_assert_cmpint (json_object_get_int_member (match, "opening_rolls"), ==, 1);

  g_autoptr (JsonObject) loaded = run_on_log ("loaded.txt", "");
  g_assert_cmpstr (json_object_get_string_member (loaded, "verdict"), ==, "unusual");
}

static void test_files_as_programs_save_them (void)
{
  static const struct {
    const char *name;
    guint players;
  } files[] = {
    { "variants/old-line-ends.txt", 0 },
    { "variants/quoted.csv", 2 },
    { "variants/unicode-text.txt", 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (JsonObject) answer = run_on_log (files[i].name, "");
    g_autofree char *faces = join_faces (answer);
    g_assert_cmpstr (faces, ==, "2,0,1,1,1,1");
    g_assert_cmpuint (json_array_get_length (json_object_get_array_member (answer, "players")), ==,
                      files[i].players);
  }
}

static void test_text (void)
{
  g_auto (TestRun) english = test_run_cli ("fair '%s'", test_data_path ("logs/typed.txt"));
  test_assert_contains (english.out, "Skipped 1 line: “Вечер в клубе” (line 1).");
  test_assert_contains (english.out, "does not prove the dice fair");
  test_assert_contains (english.out, "Record every roll");

  test_set_language ("ru");
  g_auto (TestRun) russian = test_run_cli ("fair '%s'", test_data_path ("logs/match.mat"));
  test_set_language ("en");
  test_assert_contains (russian.out, "51 бросок");
  test_assert_contains (russian.out, "χ² = 4,82");
}

static void test_failures (void)
{
  g_autofree char *path = test_scratch_path ("seven.txt");
  g_auto (TestRun) missing = test_run_cli ("fair '%s'", path);
  g_assert_cmpint (missing.status, ==, 1);

  g_autofree char *arguments = g_strdup_printf ("fair '%s'", path);
  g_assert_true (g_file_set_contents (path, "3 5\r\n7 1\r\n", -1, NULL));
  test_assert_cli_refuses (arguments, "Line 2. A die cannot show 7");
}

static void assert_asks (const char *name, const char *option)
{
  g_autofree char *arguments = g_strdup_printf ("fair '%s/%s'", test_data_path ("inputs"), name);
  test_assert_cli_refuses (arguments, option);
}

static void test_questions_name_their_options (void)
{
  assert_asks ("sums.txt", "--dice");
  assert_asks ("column-per-die.csv", "--columns");

  g_auto (TestRun) run = test_run_shell ("printf 'Name,1,2,3,4\\nAnn,2,2,2,2' | zary-cli fair -");
  g_assert_cmpint (run.status, ==, 2);
  test_assert_contains (run.err, "--as counts");
}

static void test_standard_input (void)
{
  g_auto (TestRun) run = test_run_shell ("yes 66 | head -n 100000 | zary-cli fair - --json");
  g_autoptr (JsonNode) root = json_from_string (run.out, NULL);
  JsonObject *answer = json_node_get_object (root);

  g_assert_cmpint (json_object_get_int_member (answer, "longest_doubles"), ==, 100000);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (answer, "doubles_p"), 1e-300,
                                  1e-310);
}

static void assert_reopens (const char *log)
{
  g_autofree char *path = test_scratch_path ("record.zary");
  g_autoptr (JsonObject) asked = test_run_cli_json ("fair '%s' --save '%s'", log, path);
  g_autoptr (JsonObject) opened = test_run_cli_json ("open '%s'", path);

  g_assert_true (json_object_equal (asked, opened));
}

static void test_saved_records (void)
{
  assert_reopens (test_data_path ("logs/sheet.csv"));
  assert_reopens (test_data_path ("logs/match.mat"));

  /* Twice what a saved file may hold. */
  g_autofree char *path = test_scratch_path ("long.txt");
  g_autoptr (GString) text = g_string_new ("A long night\n");
  while (text->len < 2 << 20)
    g_string_append (text, "Ann: 3-5 6-6 1-2\nBob: 4-1 2-2 3-3\n");
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  assert_reopens (path);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fair/cli/cases", test_cases);
  g_test_add_func ("/fair/cli/players-and-verdicts", test_players_and_verdicts);
  g_test_add_func ("/fair/cli/variants", test_files_as_programs_save_them);
  g_test_add_func ("/fair/cli/text", test_text);
  g_test_add_func ("/fair/cli/failures", test_failures);
  g_test_add_func ("/fair/cli/questions", test_questions_name_their_options);
  g_test_add_func ("/fair/cli/standard-input", test_standard_input);
  g_test_add_func ("/fair/cli/saved-records", test_saved_records);
  return g_test_run ();
}
