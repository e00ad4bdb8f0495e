/* The pictures of a record of rolls. */
#pragma once

#include "core/fair/record/tally.h"
#include "widgets/paint/picture.h"

extern const ZaryView zary_fair_faces_view;
extern const ZaryView zary_fair_rolls_view;

/* How often each face came up, against what is expected. */
void zary_fair_paint_faces (const ZaryCanvas *canvas, ZaryRect area, const ZaryFairTally *tally);
/* How often each roll came up: 36 cells, or 21 if @folded. */
void zary_fair_paint_rolls (const ZaryCanvas *canvas, ZaryRect area, const ZaryFairTally *tally,
                            gboolean folded);

/* A die that labels a bar, a row or a column, centred in @place. */
void zary_fair_paint_label_die (const ZaryCanvas *canvas, ZaryRect place, guint face);
/* A count centred in @place, made smaller if it must be. */
void zary_fair_paint_count (const ZaryCanvas *canvas, ZaryRect place, guint count, ZaryColor color);
