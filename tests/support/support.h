/* What most tests need: set-up, the tables in tests/data, and a way to run zary-cli. */
#pragma once

#include "core/base/topic.h"

/* g_test_init, in English and with a home folder of its own. */
void test_init (int *argc, char ***argv);
/* "en" or "ru". */
void test_set_language (const char *code);
/* Generates ru_RU.UTF-8 for the programs that the test starts, and returns that name. */
const char *test_make_russian_locale (void);

/* A path under tests/data; freed with the test program. */
const char *test_data_path (const char *name);
/* A path in a folder that is removed when the program ends. The caller frees the string. */
char *test_scratch_path (const char *name);
/* Asserts that the file can be read. The caller frees the string. */
char *test_read_file (const char *path);
void test_remove_tree (const char *path);

/* The rows of a tab-separated table in tests/data, each a ZaryFields keyed by the header. */
GPtrArray *test_read_cases (const char *name);
/* Asserts that the column exists. */
const char *test_cell (const ZaryFields *row, const char *column);
int test_cell_int (const ZaryFields *row, const char *column);

typedef struct {
  int status;
  char *out;
  char *err;
} TestRun;

/* Runs zary-cli with arguments split as a shell would, in the language last set. */
TestRun test_run_cli (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* For pipes and limits: runs @script in sh, with zary-cli on the PATH. */
TestRun test_run_shell (const char *script);
void test_run_clear (TestRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TestRun, test_run_clear)
/* Runs it with --json, asserts success and returns the object. */
JsonObject *test_run_cli_json (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Asserts exit status 2, nothing on standard output and @cause within standard error. */
void test_assert_cli_refuses (const char *arguments, const char *cause);

#define test_assert_contains(text, part)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_error ("%s: “%s” does not contain “%s”", G_STRLOC, (text), (part));                        \
  }                                                                                                \
  G_STMT_END
