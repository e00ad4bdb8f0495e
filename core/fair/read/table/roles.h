/* Completes the reading of a table: each column's role, what was thrown, and whether the numbers
 * are counts. Where more than one reading fits, it asks. */
#pragma once

#include "core/fair/read/table/columns.h"

/* Sets the roles in @columns, even on failure, and the dice of the reader's record. */
gboolean zary_columns_choose_roles (ZaryColumns *columns, ZaryReader *reader, GError **error);
