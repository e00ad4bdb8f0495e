/* Which columns of a table hold the rolls, judged by their headings and their first rows. */
#pragma once

#include "core/fair/read/reader.h"
#include "core/fair/read/rows.h"

#define ZARY_NO_COLUMN G_MAXUINT

typedef struct {
  char delimiter;
  ZarySpan header; /* empty if there is none */
  ZarySpan body;   /* from the first row that looks like rolls */
} ZaryTableShape;

typedef struct {
  guint count;
  guint indexes[ZARY_ROW_MAX_CELLS];
  ZarySpan owners[ZARY_ROW_MAX_CELLS]; /* where each player has a column, its heading */
  gboolean hold_dice;                  /* two columns make a roll, rather than one */
  guint player;                        /* the column of names, or ZARY_NO_COLUMN */
} ZaryColumns;

/* Refuses a table that has no such columns, or that could be read in two ways. Tells the reader's
 * record which it chose. */
gboolean zary_columns_choose (ZaryColumns *self, const ZaryTableShape *shape, ZaryReader *reader,
                              GError **error);
