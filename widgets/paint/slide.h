/* A picture with its title, question, answer and note, fit to stand alone. */
#pragma once

#include "widgets/paint/picture.h"

#define ZARY_SLIDE_MIN_SIDE 100
#define ZARY_SLIDE_MAX_SIDE 8192

typedef enum {
  ZARY_STYLE_LIGHT,
  ZARY_STYLE_DARK,
  ZARY_STYLE_PRINT, /* black and white */
} ZaryStyle;

typedef enum {
  ZARY_SHOW_ALL,
  ZARY_SHOW_QUESTION, /* nothing that gives the answer away */
  ZARY_SHOW_PICTURE,  /* the bare chart or board */
} ZaryShow;

typedef struct {
  int width, height; /* in pixels */
  ZaryStyle style;
  ZaryShow show;
  gboolean as_table; /* the picture's numbers in its place */
  const char *title; /* the picture's own if NULL or empty */
  const char *note;  /* may be NULL */
} ZarySlide;

#define ZARY_SLIDE_DEFAULT ((ZarySlide){ .width = 1600, .height = 1000 })

/* Reads one side, or both from text such as "1600x1000". */
gboolean zary_slide_parse_side (const char *text, int *side, GError **error);
gboolean zary_slide_parse_size (const char *text, ZarySlide *slide, GError **error);

/* With copies of its texts. Only what this returns may be freed. */
ZarySlide *zary_slide_copy (const ZarySlide *self);
void zary_slide_free (ZarySlide *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZarySlide, zary_slide_free)

/* Fills (0, 0) to the slide's size. All of it scales, so a larger slide is only sharper. */
void zary_slide_draw (const ZarySlide *slide, const ZaryPicture *picture, cairo_t *cr);
