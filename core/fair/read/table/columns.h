/* The columns of a table: their headings, what their first cells hold, and their roles. */
#pragma once

#include "core/fair/read/table/shape.h"
#include "core/fair/text/meaning.h"

#define ZARY_NO_COLUMN G_MAXUINT

typedef struct {
  ZarySpan heading;
  ZaryMeaning meaning;
  ZarySurvey cells;
  guint sides; /* of the die that its heading names, as "d20" does; or 0 */
  guint sized; /* how many of its cells name one */

  ZaryFairRole role;
  gboolean is_listed; /* the user named it */
  gboolean is_fixed;  /* and its role too */
} ZaryColumn;

typedef struct {
  ZaryTableShape shape;
  guint rows; /* surveyed */
  guint count;
  ZaryColumn items[ZARY_TABLE_MAX_COLUMNS];
  gboolean has_sides[ZARY_FAIR_MAX_OUTCOMES]; /* which dice any heading or cell names */
  gboolean die_to_a_column;                   /* so that several columns of rolls make one throw */
} ZaryColumns;

/* The caller frees the result with g_free. */
ZaryColumns *zary_columns_survey (const ZaryReader *reader, const ZaryTableShape *shape);
/* Marks those that @list names; see ZaryFairChoices. */
gboolean zary_columns_apply_list (ZaryColumns *self, const char *list, GError **error);

/* Whether no two of the surveyed rows have the same throw and the same player. */
gboolean zary_columns_have_distinct_rows (const ZaryColumns *self, const ZaryReader *reader);

/* Fills @indexes, which may be NULL, and returns their number. */
guint zary_columns_find (const ZaryColumns *self, ZaryFairRole role, guint *indexes);
/* Names them by heading, or else by letter. NULL if there are none. The caller frees it. */
char *zary_columns_name (const ZaryColumns *self, const guint *indexes, guint count);
