/* The rows and cells of a table saved as text. */
#pragma once

#include "core/fair/read/scan.h"

/* Any further cells of a row are dropped. */
#define ZARY_ROW_MAX_CELLS 256

typedef struct {
  ZarySpan text; /* several lines, if a quoted cell holds line breaks */
  guint count;
  ZarySpan cells[ZARY_ROW_MAX_CELLS]; /* trimmed, and without their quotes */
} ZaryTableRow;

typedef enum {
  ZARY_CELL_EMPTY,
  ZARY_CELL_DIE,    /* 3 */
  ZARY_CELL_ROLL,   /* 35 or 3-5 */
  ZARY_CELL_NUMBER, /* any other whole number */
  ZARY_CELL_OTHER,
} ZaryTableCellKind;

#define ZARY_CELL_KIND_COUNT 5

/* Takes the first row off @text. */
void zary_row_take (ZaryTableRow *self, ZarySpan *text, char delimiter);
/* Empty past the end of the row. */
ZarySpan zary_row_get_cell (const ZaryTableRow *self, guint column);

/* @cell without what spreadsheets dress a whole number in: the 3 of "3.00" and of "'3". */
ZarySpan zary_cell_undress (ZarySpan cell);
ZaryTableCellKind zary_cell_get_kind (ZarySpan cell);
