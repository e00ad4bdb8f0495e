/* An answer in its topic's own file format, such as a match as .mat. */
#pragma once

#include <gio/gio.h>

#include "core/base/topic.h"

/* Whether @topic has such a format, and the name of @file ends as that does. */
gboolean zary_record_file_suits (const ZaryTopic *topic, GFile *file);
gboolean zary_record_file_write (const ZaryTopic *topic, ZaryAnswer *answer, GFile *file,
                                 GError **error);
