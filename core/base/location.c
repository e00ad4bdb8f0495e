#include "core/base/location.h"

#include "config.h"

char *zary_locate_folder (const char *built, const char *installed, const char *sample)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  const char *const candidates[] = { built, installed };
  for (gsize i = 0; program != NULL && i < G_N_ELEMENTS (candidates); i++) {
    /* Every program lies one folder below the top of its build tree or prefix. */
    g_autofree char *top = g_canonicalize_filename ("../..", program);
    g_autofree char *folder = g_canonicalize_filename (candidates[i], top);
    g_autofree char *file = g_build_filename (folder, sample, NULL);
    if (g_file_test (file, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&folder);
  }
  return g_canonicalize_filename (installed, ZARY_PREFIX);
}
