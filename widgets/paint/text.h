/* Text on a canvas. It is always plain: nothing that a user typed is read as markup. */
#pragma once

#include <pango/pango.h>

#include "widgets/paint/canvas.h"

#define ZARY_TEXT_SMALL 12.0
#define ZARY_TEXT_NORMAL 14.0

/* Every member may be left out. */
typedef struct {
  double size; /* in pixels; ZARY_TEXT_NORMAL by default */
  gboolean bold;
  const ZaryColor *color; /* the theme's text colour by default */
  double xalign, yalign;  /* which point of the text lies at (x, y): 0 left or top, to 1 */
  double max_width;       /* longer text wraps, and ends in "…" after @max_lines */
  int max_lines;          /* 1 by default */
} ZaryTextStyle;

/* What a user wrote, as a new string of one paragraph: max_lines holds for each paragraph. */
char *zary_text_unwrap (const char *text);

/* The box that the text would fill. */
ZaryRect zary_text_measure (const ZaryCanvas *canvas, const ZaryTextStyle *style, double x,
                            double y, const char *text);
/* Returns the box that it filled. */
ZaryRect zary_text_paint (const ZaryCanvas *canvas, const ZaryTextStyle *style, double x, double y,
                          const char *text);
/* @label, and after it a line to write on, along the bottom of @area. */
void zary_text_paint_blank (const ZaryCanvas *canvas, ZaryRect area, const char *label);
/* A read-out of one or more lines in a bubble beside (@x, @y), kept inside @bounds. */
void zary_text_paint_callout (const ZaryCanvas *canvas, ZaryRect bounds, double x, double y,
                              const char *text);

/* New attributes. They keep a line from breaking inside a move or a roll, as in 13/8 and 6-1, and
 * from leaving a last number on its own; and they part moves, lest 5/1 4/1 read as 5/14/1. */
PangoAttrList *zary_text_mark_figures (const char *text);
