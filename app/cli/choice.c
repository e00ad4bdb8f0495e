#include "app/cli/choice.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

gboolean zary_word_choose (const char *word, const char *const *names, guint *index, GError **error)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, names[i]) == 0) {
      *index = i;
      return TRUE;
    }
  g_autofree char *list = g_strjoinv (", ", (char **) names);
  return zary_refuse (error, _ ("Choose one of these: %s."), list);
}

gboolean zary_option_choose (const ZaryFields *options, const char *name, const char *const *names,
                             guint *index, GError **error)
{
  const char *word = zary_fields_get (options, name, NULL);
  return word == NULL || zary_word_choose (word, names, index, error) ||
         zary_error_blame (error, name);
}
