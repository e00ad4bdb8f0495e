/* A list of counts: lines like "6: 19" or "6-6 500", or else the counts alone and in order, "19 27
 * 18 20 17 19". Either may follow a name. */
#pragma once

#include "core/fair/read/reader.h"

gboolean zary_count_list_read (ZaryReader *reader, GError **error);
