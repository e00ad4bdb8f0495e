/* Runs the examples in the manual: in a "console" block, each "$ " line must print the lines under
 * it, where a line "…" stands for any number of lines. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "tests/support/support.h"

static gboolean lines_match (char **expected, char **printed)
{
  if (*expected == NULL)
    return *printed == NULL;
  if (g_str_equal (*expected, "…"))
    return lines_match (expected + 1, printed) ||
           (*printed != NULL && lines_match (expected, printed + 1));
  return *printed != NULL && g_str_equal (*expected, *printed) &&
         lines_match (expected + 1, printed + 1);
}

/* A page need not show which spaces are unbreakable, or which end a line. */
static GStrv split_lines (const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);
  g_string_replace (plain, "\u00A0", " ", 0);
  GStrv lines = g_strsplit (g_strchomp (plain->str), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_strchomp (*line);
  return lines;
}

static void check_example (const char *command, const char *output)
{
  g_autofree char *script = g_strdup_printf ("{ %s\n} 2>&1", command);
  g_auto (TestRun) run = test_run_shell (script);
  g_auto (GStrv) expected = split_lines (output);
  g_auto (GStrv) printed = split_lines (run.out);
  const gboolean shows_failure = strstr (output, "zary-cli: ") != NULL;
  if (!lines_match (expected, printed) || (run.status != 0) != shows_failure)
    g_test_fail_printf ("“%s” exited with %d and printed:\n%s", command, run.status, run.out);
}

static guint check_block (const char *block)
{
  g_auto (GStrv) examples = g_strsplit (block, "\n$ ", -1);
  for (char **example = examples + 1; *example != NULL; example++) {
    g_auto (GStrv) parts = g_strsplit (*example, "\n", 2);
    check_example (parts[0], parts[1] != NULL ? parts[1] : "");
  }
  return g_strv_length (examples) - 1;
}

static guint check_page (const char *path)
{
  g_autofree char *page = test_read_file (path);
  g_auto (GStrv) parts = g_strsplit (page, "```", -1);
  guint examples = 0;
  for (char **part = parts; *part != NULL; part++)
    if (g_str_has_prefix (*part, "console\n"))
      examples += check_block (*part);
  return examples;
}

static void test_examples (void)
{
  /* Examples read from tests/ and write beside it, as in a checkout. */
  g_assert_cmpint (g_chdir (g_get_home_dir ()), ==, 0);
  g_assert_cmpint (symlink (test_data_path (".."), "tests"), ==, 0);

  guint examples = check_page (test_data_path ("../../README.md"));
  const char *docs = test_data_path ("../../docs");
  g_autoptr (GDir) folder = g_dir_open (docs, 0, NULL);
  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename (docs, name, NULL);
    if (g_str_has_suffix (name, ".md"))
      examples += check_page (path);
  }
  g_assert_cmpuint (examples, >=, 10);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/manual/examples", test_examples);
  return g_test_run ();
}
