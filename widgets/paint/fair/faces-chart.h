/* How often each face or total came up, against what is expected. */
#pragma once

#include "core/fair/record/tally.h"
#include "widgets/paint/canvas.h"

/* If @concealed, it does not show how far fair counts usually stray. */
void zary_fair_paint_faces (const ZaryCanvas *canvas, ZaryRect area, const ZaryFairTally *tally,
                            gboolean concealed);
