/* A row of samples with their meanings, which wraps when it must. */
#pragma once

#include "widgets/paint/canvas.h"

typedef enum {
  ZARY_SAMPLE_BOX,
  ZARY_SAMPLE_STRIPED_BOX, /* filled, with light stripes */
  ZARY_SAMPLE_HATCHED_BOX, /* an outline with stripes in its colour */
  ZARY_SAMPLE_OUTLINE,
  ZARY_SAMPLE_LINE,
  ZARY_SAMPLE_DASHED_LINE,
  ZARY_SAMPLE_MARK,   /* the mark of .series */
  ZARY_SAMPLE_SERIES, /* that mark on a line with the series' dashes */
} ZarySample;

typedef struct {
  ZarySample sample;
  ZaryColor color;
  const char *label;
  guint series;
} ZaryLegendItem;

/* The height that the legend needs at @width. */
double zary_legend_measure (const ZaryCanvas *canvas, double width, const ZaryLegendItem *items,
                            guint count);
/* Paints it along the bottom of @area, and cuts that strip off. */
void zary_legend_paint_below (const ZaryCanvas *canvas, ZaryRect *area, const ZaryLegendItem *items,
                              guint count);
void zary_legend_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryLegendItem *items,
                        guint count);
