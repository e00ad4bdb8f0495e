/* A spreadsheet saved as text, with any titles, headings, other columns and empty rows. */
#pragma once

#include "core/fair/read/table/shape.h"

gboolean zary_table_read (ZaryReader *reader, const ZaryTableShape *shape, GError **error);
