/* What both pictures of a record write beside their bars and cells. */
#pragma once

#include "widgets/paint/canvas.h"

/* A die that labels a bar, a row or a column, centred in @place. */
void zary_fair_paint_label_die (const ZaryCanvas *canvas, ZaryRect place, guint face);
/* A count centred in @place, made smaller if it must be. */
void zary_fair_paint_count (const ZaryCanvas *canvas, ZaryRect place, guint count, ZaryColor color);
