/* Shows a ZaryDiceTable, with the favourable rows or the chosen value of a sweep in bold.
 *
 * Signals: "picked" (gint64), with the total or the value of a row that is activated; "marked"
 * (const char *), with the whole text of the selected row and tabs between its cells, or NULL. */
#pragma once

#include <adwaita.h>

#include "widgets/paint/dice/look.h"

#define ZARY_TYPE_DICE_TABLE_VIEW (zary_dice_table_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceTableView, zary_dice_table_view, ZARY, DICE_TABLE_VIEW, AdwBin)

/* References @answer. The view stays where it is scrolled to while its rows and titles do. */
void zary_dice_table_view_show (ZaryDiceTableView *self, ZaryDiceAnswer *answer,
                                const ZaryDiceLook *look);
