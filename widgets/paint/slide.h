/* A picture under its title, question and answer, fit to stand alone. */
#pragma once

#include "widgets/paint/picture.h"

#define ZARY_SLIDE_MIN_SIDE 100
#define ZARY_SLIDE_MAX_SIDE 8192

typedef struct {
  int width, height; /* in pixels */
  gboolean dark;
  const char *title; /* the picture's own if NULL or empty */
} ZarySlide;

#define ZARY_SLIDE_DEFAULT ((ZarySlide){ .width = 1600, .height = 1000 })

/* Reads one side, or both from text such as "1600x1000". */
gboolean zary_slide_parse_side (const char *text, int *side, GError **error);
gboolean zary_slide_parse_size (const char *text, ZarySlide *slide, GError **error);

/* Fills (0, 0) to the slide's size. All of it scales, so a larger slide is only sharper. */
void zary_slide_draw (const ZarySlide *slide, const ZaryPicture *picture, cairo_t *cr);
