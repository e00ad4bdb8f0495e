/* A spreadsheet saved as text, with any titles, headings, other columns and empty rows. */
#pragma once

#include "core/fair/read/roles.h"

/* FALSE if @text is better read as a plain list. */
gboolean zary_table_recognize (ZarySpan text, ZaryTableShape *shape);
gboolean zary_table_read (ZaryReader *reader, const ZaryTableShape *shape, GError **error);
