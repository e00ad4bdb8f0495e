#include "core/document/record-file.h"

#include "core/base/file.h"

gboolean zary_record_file_suits (const ZaryTopic *topic, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *suffix = name != NULL ? strrchr (name, '.') : NULL;
  return topic->record_suffix != NULL && suffix != NULL &&
         g_ascii_strcasecmp (suffix, topic->record_suffix) == 0;
}

gboolean zary_record_file_write (const ZaryTopic *topic, ZaryAnswer *answer, GFile *file,
                                 GError **error)
{
  g_autofree char *text = topic->write_record (answer);
  g_autoptr (GBytes) content = g_bytes_new_static (text, strlen (text));
  return zary_file_write (file, content, error);
}
