/* The rows and cells of a table saved as text. */
#pragma once

#include "core/fair/text/span.h"

/* Any further cells of a row are dropped. */
#define ZARY_TABLE_MAX_COLUMNS 256

typedef struct {
  ZarySpan text; /* several lines, if a quoted cell holds line breaks */
  guint count;
  ZarySpan cells[ZARY_TABLE_MAX_COLUMNS]; /* trimmed, and without their quotes */
} ZaryTableRow;

/* Takes the first row off @text. */
void zary_table_row_take (ZaryTableRow *self, ZarySpan *text, char delimiter);
/* Empty past the end of the row. */
ZarySpan zary_table_row_get_cell (const ZaryTableRow *self, guint column);
/* The first cell with anything in it, and its @column. */
ZarySpan zary_table_row_get_label (const ZaryTableRow *row, guint *column);

/* @cell without what spreadsheets dress a whole number in: the 3 of "3,00" and of "'3". */
ZarySpan zary_table_cell_undress (ZarySpan cell);
