#include "core/scenario/key-file.h"

void zary_key_file_set_fields (GKeyFile *file, const char *group, const ZaryFields *fields)
{
  for (guint i = 0; i < zary_fields_get_count (fields); i++) {
    const char *key = zary_fields_get_key (fields, i);
    g_key_file_set_string (file, group, key, zary_fields_get (fields, key, NULL));
  }
}

void zary_key_file_get_fields (GKeyFile *file, const char *group, ZaryFields *fields)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  for (gsize i = 0; keys != NULL && keys[i] != NULL; i++)
    zary_fields_take (fields, keys[i], zary_key_file_get_text (file, group, keys[i]));
}

static gboolean has_only_known_escapes (const char *value)
{
  for (const char *at = strchr (value, '\\'); at != NULL; at = strchr (at + 2, '\\'))
    if (at[1] == '\0' || strchr ("snrt\\", at[1]) == NULL)
      return FALSE;
  return TRUE;
}

char *zary_key_file_get_text (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *written = g_key_file_get_value (file, group, key, NULL);
  if (written == NULL || !g_utf8_validate (written, -1, NULL))
    return g_strdup ("");
  /* A backslash typed in an editor, as in C:\games, is kept as it stands. */
  if (!has_only_known_escapes (written))
    return g_steal_pointer (&written);
  return g_key_file_get_string (file, group, key, NULL);
}
