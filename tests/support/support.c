#include "tests/support/support.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/base/language.h"

/* The home folder doubles as the scratch folder. */
#define SCRATCH_VARIABLE "HOME"

static int remove_entry (const char *path, const struct stat *info, int kind, struct FTW *walk)
{
  return g_remove (path);
}

void test_remove_tree (const char *path)
{
  nftw (path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void remove_scratch (void)
{
  test_remove_tree (g_getenv (SCRATCH_VARIABLE));
}

void test_init (int *argc, char ***argv)
{
  g_autofree char *scratch = g_dir_make_tmp ("zary-test-XXXXXX", NULL);
  g_assert_nonnull (scratch);
  g_setenv (SCRATCH_VARIABLE, scratch, TRUE);
  atexit (remove_scratch);
  const char *const overrides[] = { "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME" };
  for (gsize i = 0; i < G_N_ELEMENTS (overrides); i++)
    g_unsetenv (overrides[i]);

  /* The plainest locale is the hardest one to show Russian in. */
  g_setenv ("LC_ALL", "C", TRUE);
  g_setenv ("LANGUAGE", "en", TRUE);
  zary_language_init ();
  g_test_init (argc, argv, NULL);
}

void test_set_language (const char *code)
{
  zary_language_set (code);
}

const char *test_make_russian_locale (void)
{
  g_autofree char *folder = test_scratch_path ("locales");
  g_setenv ("LOCPATH", folder, TRUE);
  g_auto (TestRun) run = test_run_shell (
      "mkdir -p \"$LOCPATH\" && localedef -i ru_RU -f UTF-8 \"$LOCPATH/ru_RU.UTF-8\" && "
      "LC_ALL=ru_RU.UTF-8 locale decimal_point");
  g_assert_cmpstr (run.out, ==, ",\n");
  return "ru_RU.UTF-8";
}

const char *test_data_path (const char *name)
{
  g_autofree char *path = g_build_filename (TEST_DATA_DIR, name, NULL);
  return g_intern_string (path);
}

char *test_scratch_path (const char *name)
{
  return g_build_filename (g_getenv (SCRATCH_VARIABLE), name, NULL);
}

char *test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *content = NULL;
  g_file_get_contents (path, &content, NULL, &error);
  g_assert_no_error (error);
  return content;
}

GPtrArray *test_read_cases (const char *name)
{
  g_autofree char *content = test_read_file (test_data_path (name));
  g_auto (GStrv) lines = g_strsplit (content, "\n", -1);
  g_auto (GStrv) columns = g_strsplit (lines[0], "\t", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) zary_fields_free);
  for (gsize i = 1; lines[i] != NULL && *lines[i] != '\0'; i++) {
    g_auto (GStrv) cells = g_strsplit (lines[i], "\t", -1);
    g_assert_cmpuint (g_strv_length (cells), ==, g_strv_length (columns));
    ZaryFields *row = zary_fields_new ();
    for (gsize column = 0; columns[column] != NULL; column++)
      zary_fields_set (row, columns[column], cells[column]);
    g_ptr_array_add (rows, row);
  }
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

const char *test_cell (const ZaryFields *row, const char *column)
{
  const char *cell = zary_fields_get (row, column, NULL);
  g_assert_nonnull (cell);
  return cell;
}

int test_cell_int (const ZaryFields *row, const char *column)
{
  gint64 value = 0;
  g_assert_true (
      g_ascii_string_to_signed (test_cell (row, column), 10, G_MININT, G_MAXINT, &value, NULL));
  return (int) value;
}

TestRun test_run_shell (const char *script)
{
  const char *const argv[] = { "/bin/sh", "-c", script, NULL };
  g_autofree char *path = g_strconcat (TEST_PROGRAM_DIR ":", g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
  g_autoptr (GError) error = NULL;
  TestRun run = { 0 };
  int wait_status = 0;
  g_spawn_sync (NULL, (char **) argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &run.out, &run.err,
                &wait_status, &error);
  g_assert_no_error (error);
  run.status = WIFEXITED (wait_status) ? WEXITSTATUS (wait_status) : 128 + WTERMSIG (wait_status);
  return run;
}

G_GNUC_PRINTF (2, 0)
static TestRun run_cli (const char *extra, const char *format, va_list values)
{
  g_autofree char *arguments = g_strdup_vprintf (format, values);
  g_auto (GStrv) words = NULL;
  g_assert_true (*arguments == '\0' || g_shell_parse_argv (arguments, NULL, &words, NULL));

  g_autoptr (GString) script = g_string_new ("exec zary-cli");
  for (gsize i = 0; words != NULL && words[i] != NULL; i++) {
    g_autofree char *quoted = g_shell_quote (words[i]);
    /* Straight after the command, where a later "--" cannot hide it. */
    g_string_append_printf (script, " %s %s", quoted, i == 0 ? extra : "");
  }
  return test_run_shell (script->str);
}

TestRun test_run_cli (const char *format, ...)
{
  va_list values;
  va_start (values, format);
  const TestRun run = run_cli ("", format, values);
  va_end (values);
  return run;
}

void test_run_clear (TestRun *run)
{
  g_clear_pointer (&run->out, g_free);
  g_clear_pointer (&run->err, g_free);
}

JsonObject *test_run_cli_json (const char *format, ...)
{
  va_list values;
  va_start (values, format);
  g_auto (TestRun) run = run_cli ("--json", format, values);
  va_end (values);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);

  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) node = json_from_string (run.out, &error);
  g_assert_no_error (error);
  return json_node_dup_object (node);
}

void test_assert_cli_refuses (const char *arguments, const char *cause)
{
  g_auto (TestRun) run = test_run_cli ("%s", arguments);
  test_assert_contains (run.err, cause);
  g_assert_cmpint (run.status, ==, 2);
  g_assert_cmpstr (run.out, ==, "");
}
