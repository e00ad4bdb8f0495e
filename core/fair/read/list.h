/* A plain list: lines of rolls, each perhaps after a number ("12.") or a name ("Ivan:"). */
#pragma once

#include "core/fair/read/reader.h"

/* Whether @line would give rolls as a line of a list. */
gboolean zary_list_line_has_rolls (ZarySpan line);

gboolean zary_list_read (ZaryReader *reader, GError **error);
