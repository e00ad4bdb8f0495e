/* The table of an answer, which the window shows and CSV holds: a row for each total that can be
 * rolled, or for each value of a sweep. Immutable. */
#pragma once

#include "core/dice/answer.h"
#include "core/number/format.h"

#define ZARY_DICE_MAX_COLUMNS (1 + ZARY_DICE_MAX_ENTRIES)

typedef enum {
  ZARY_DICE_COLUMN_KEY, /* the total, or the swept value */
  ZARY_DICE_COLUMN_WAYS,
  ZARY_DICE_COLUMN_CHANCE, /* of the row's total, by the column's relation */
  ZARY_DICE_COLUMN_FIGURE, /* the answer for the row's value */
} ZaryDiceColumnKind;

typedef struct {
  ZaryDiceColumnKind kind;
  const char *title; /* what it holds, whichever entry it belongs to */
  guint entry;
  ZaryRelation relation;
} ZaryDiceColumn;

typedef struct {
  ZaryDiceAnswer *answer;
  GArray *keys; /* a gint64 for each row */
  ZaryDiceColumn columns[ZARY_DICE_MAX_COLUMNS];
  guint column_count;
} ZaryDiceTable;

/* References @answer. One entry gets its ways and all three chances; several get a column each,
 * with the chance of @relation. */
ZaryDiceTable *zary_dice_table_new (ZaryDiceAnswer *answer, ZaryRelation relation);
void zary_dice_table_free (ZaryDiceTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryDiceTable, zary_dice_table_free)

gint64 zary_dice_table_get_key (const ZaryDiceTable *self, guint row);
guint zary_dice_table_count_rows (const ZaryDiceTable *self, ZaryDiceRange range);
/* A new array of guint: about @most rows in @range, at even steps, and those of the targets.
 * Not for a sweep. */
GArray *zary_dice_table_select_rows (const ZaryDiceTable *self, ZaryDiceRange range, guint most);
/* The entry that a cell is about. Borrowed. */
const ZaryDiceEntry *zary_dice_table_get_entry (const ZaryDiceTable *self, guint row, guint column);
/* The exact number in a cell, not reduced. */
void zary_dice_table_get_value (const ZaryDiceTable *self, guint row, guint column, mpq_ptr value);
char *zary_dice_table_describe_cell (const ZaryDiceTable *self, guint row, guint column,
                                     ZaryLength length);
/* Whether the row's total meets the condition of the column's entry. */
gboolean zary_dice_table_is_favourable (const ZaryDiceTable *self, guint row, guint column);
