/* A small table on a slide: names on the left, and columns of figures. */
#pragma once

#include "widgets/paint/canvas.h"

typedef struct {
  guint n_columns;
  GPtrArray *texts; /* row by row, from the header; it owns them */
  guint marked;     /* a row to tint, or 0 */
} ZarySlideTable;

ZarySlideTable zary_slide_table_new (guint n_columns);
void zary_slide_table_clear (ZarySlideTable *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZarySlideTable, zary_slide_table_clear)

/* Takes @text as the next cell. */
void zary_slide_table_take (ZarySlideTable *self, char *text);
/* Shrinks to fit @area, and returns the height that it took. */
double zary_slide_table_paint (const ZaryCanvas *canvas, ZaryRect area, const ZarySlideTable *self);
