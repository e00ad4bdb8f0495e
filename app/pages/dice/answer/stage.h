/* The picture of the answer, as a chart, a table or the outcome square, with the controls for how
 * it is looked at.
 *
 * Signals: "picked" (gint64 total), for a new target; "changed", after a view setting. */
#pragma once

#include <gtk/gtk.h>

#include "widgets/paint/dice/chart/chart.h"

#define ZARY_TYPE_DICE_STAGE (zary_dice_stage_get_type ())
G_DECLARE_FINAL_TYPE (ZaryDiceStage, zary_dice_stage, ZARY, DICE_STAGE, GtkBox)

void zary_dice_stage_load (ZaryDiceStage *self, const ZaryFields *view);
void zary_dice_stage_save (ZaryDiceStage *self, ZaryFields *view);

/* References @answer. When it is NULL, the last picture stays, for the page to dim. */
void zary_dice_stage_show (ZaryDiceStage *self, ZaryDiceAnswer *answer, guint selected,
                           gboolean concealed);
/* Borrows @simulation, which may be NULL, until the next call. */
void zary_dice_stage_show_rolls (ZaryDiceStage *self, const ZarySimulation *simulation);

/* The table's selected row, if that is on show; otherwise NULL. The caller frees it. */
char *zary_dice_stage_copy (ZaryDiceStage *self);
void zary_dice_stage_open_chart (ZaryDiceStage *self);
