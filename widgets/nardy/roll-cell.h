/* The face of one button in a ZaryRollGrid. */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/nardy/cells.h"

#define ZARY_TYPE_ROLL_CELL (zary_roll_cell_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRollCell, zary_roll_cell, ZARY, ROLL_CELL, ZaryDrawing)

GtkWidget *zary_roll_cell_new (int first, int second);
ZaryRoll zary_roll_cell_get_roll (ZaryRollCell *self);
void zary_roll_cell_set (ZaryRollCell *self, ZaryCell cell);
void zary_roll_cell_set_selected (ZaryRollCell *self, gboolean selected);
