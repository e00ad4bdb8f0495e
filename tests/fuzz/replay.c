/* Runs a fuzz target on each file of its corpus. The target asserts; the sanitizers watch. */
#include "tests/fuzz/fuzz.h"
#include "tests/support/support.h"

static void test_replay (void)
{
  g_autofree char *corpus = g_build_filename (test_data_path ("../fuzz/corpus"), FUZZ_TARGET, NULL);
  g_autoptr (GDir) folder = g_dir_open (corpus, 0, NULL);
  g_assert_nonnull (folder);

  guint inputs = 0;
  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL; inputs++) {
    g_autofree char *path = g_build_filename (corpus, name, NULL);
    g_autofree char *content = NULL;
    gsize size = 0;
    g_assert_true (g_file_get_contents (path, &content, &size, NULL));
    g_test_message ("%s", name);
    LLVMFuzzerTestOneInput ((const uint8_t *) content, size);
  }
  g_assert_cmpuint (inputs, >, 0);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fuzz/" FUZZ_TARGET, test_replay);
  return g_test_run ();
}
