#include "core/base/location.h"

char *zary_locate_folder (const char *built, const char *sample, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  if (program == NULL)
    return g_strdup (installed);

  /* Every program is built one level below the top of the build tree. */
  g_autofree char *beside = g_path_get_dirname (program);
  g_autofree char *folder = g_build_filename (beside, "..", built, NULL);
  g_autofree char *file = g_build_filename (folder, sample, NULL);
  return g_strdup (g_file_test (file, G_FILE_TEST_EXISTS) ? folder : installed);
}
