#include "app/pages/nardy/drill/old-scores.h"

#include "core/document/key-file.h"

ZaryDrillScore zary_drill_read_old_scores (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "zary", "drill.ini", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (ZaryFields) fields = zary_fields_new ();
  g_autofree char *text = NULL;
  gsize length = 0;

  if (g_file_get_contents (path, &text, &length, NULL))
    zary_key_file_salvage (file, text, length);
  zary_key_file_get_fields (file, "Card", fields);

  /* Each tally was a group, such as [hits easy]. */
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group != NULL; group++) {
    g_auto (GStrv) counts = g_key_file_get_keys (file, *group, NULL, NULL);
    for (char **count = counts; *count != NULL; count++) {
      g_autofree char *key = g_strjoin (" ", *group, *count, NULL);
      zary_fields_take (fields, key, zary_key_file_get_text (file, *group, *count));
    }
  }
  return zary_drill_score_read (fields);
}
