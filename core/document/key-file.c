#include "core/document/key-file.h"

/* Adds what @line says under @heading, unless it is damaged or known. */
static void salvage_line (GKeyFile *file, const char *heading, const char *line)
{
  g_autofree char *text = g_strjoin ("\n", heading, line, NULL);
  g_autoptr (GKeyFile) alone = g_key_file_new ();

  if (!g_key_file_load_from_data (alone, text, -1, G_KEY_FILE_NONE, NULL))
    return;
  g_autofree char *group = g_key_file_get_start_group (alone);
  g_auto (GStrv) keys = group != NULL ? g_key_file_get_keys (alone, group, NULL, NULL) : NULL;
  /* A name that comes again belongs under a heading that is lost. */
  if (keys == NULL || keys[0] == NULL || g_key_file_has_key (file, group, keys[0], NULL))
    return;
  g_autofree char *value = g_key_file_get_value (alone, group, keys[0], NULL);
  g_key_file_set_value (file, group, keys[0], value);
}

void zary_key_file_salvage (GKeyFile *file, const char *text, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);
  const char *heading = "";

  for (char **line = lines; *line != NULL; line++) {
    if (*g_strstrip (*line) == '[' ||
        (g_str_has_suffix (*line, "]") && strchr (*line, '=') == NULL))
      heading = *line;
    else
      salvage_line (file, heading, *line);
  }
}

/* Spaces at the end of a line do not count, as editors add and remove them freely. */
static void protect_final_space (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *value = g_key_file_get_value (file, group, key, NULL);
  const int last = (int) strlen (value) - 1;
  if (last < 0 || (value[last] != ' ' && value[last] != '\t'))
    return;
  g_autofree char *escaped =
      g_strdup_printf ("%.*s\\%c", last, value, value[last] == ' ' ? 's' : 't');
  g_key_file_set_value (file, group, key, escaped);
}

void zary_key_file_set_fields (GKeyFile *file, const char *group, const ZaryFields *fields)
{
  for (guint i = 0; i < zary_fields_get_count (fields); i++) {
    const char *key = zary_fields_get_key (fields, i);
    g_key_file_set_string (file, group, key, zary_fields_get (fields, key, NULL));
    protect_final_space (file, group, key);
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
