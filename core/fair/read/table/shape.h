/* Whether a text is a table, and where its header and its rows are. */
#pragma once

#include "core/fair/read/reader.h"
#include "core/fair/text/rows.h"

typedef struct {
  char delimiter;
  ZarySpan header;  /* empty if there is none */
  gboolean is_wide; /* the header counts up, as the faces do in "Pupil,1,2,3,4,5,6" */
  const char *body; /* the first row of numbers */
} ZaryTableShape;

/* FALSE if the reader's text is better read as a plain list. */
gboolean zary_table_find_shape (const ZaryReader *reader, ZaryTableShape *shape);
