/* How often each roll of two six-sided dice came up. */
#pragma once

#include "core/fair/record/tally.h"
#include "widgets/paint/canvas.h"

/* 36 cells, or 21 if @folded. If @concealed, none is marked as odd. */
void zary_fair_paint_rolls (const ZaryCanvas *canvas, ZaryRect area, const ZaryFairTally *tally,
                            gboolean folded, gboolean concealed);
