/* A row for each total. One expression gets its ways and all three chances; several get a column
 * each, with the chance that the chart would show.
 *
 * Signals: "picked" (gint64 total), when a row is activated; "marked" (const char *), with every
 * digit of the selected row and tabs between its cells, or NULL. */
#pragma once

#include <adwaita.h>

#include "core/dice/answer.h"

#define ZARY_TYPE_DICE_TABLE (zary_dice_table_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceTable, zary_dice_table, ZARY, DICE_TABLE, AdwBin)

/* References @answer. The table stays where it is scrolled to if only the condition has changed. */
void zary_dice_table_show (ZaryDiceTable *self, ZaryDiceAnswer *answer, ZaryRelation relation);
