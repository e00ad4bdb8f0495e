/* What every painter draws on and with. Sizes are in the window's pixels; exports scale them. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define ZARY_SERIES_COUNT 6

typedef struct {
  double red, green, blue, alpha;
} ZaryColor;

#define ZARY_RGB(hex)                                                                              \
  {                                                                                                \
    (((hex) >> 16) & 0xff) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex) &0xff) / 255.0, 1.0      \
  }

typedef struct {
  double x, y, width, height;
} ZaryRect;

typedef struct {
  gboolean dark;
  gboolean high_contrast;
  gboolean monochrome; /* every colour is painted as its grey */
  ZaryColor background;
  ZaryColor text;
  ZaryColor dim_text; /* axis labels, notes */
  ZaryColor grid;     /* hairlines */
  ZaryColor neutral;  /* bars and cells that are not singled out */
  ZaryColor accent;   /* what is favourable or chosen */
  ZaryColor on_accent;
  ZaryColor marker;  /* means, thresholds, expected values */
  ZaryColor warning; /* what is forbidden or unusual */
  /* Distinct under colour blindness; pair each with its own mark (shapes.h) for grey print. */
  ZaryColor series[ZARY_SERIES_COUNT];
} ZaryTheme;

typedef struct {
  cairo_t *cr;
  const ZaryTheme *theme;
} ZaryCanvas;

/* Static; never freed. */
const ZaryTheme *zary_theme_get (gboolean dark, gboolean high_contrast);
/* For black-and-white paper. */
const ZaryTheme *zary_theme_get_print (void);

void zary_canvas_set_color (const ZaryCanvas *canvas, ZaryColor color);
ZaryColor zary_color_fade (ZaryColor color, double alpha);
/* @share of the way from @from to @to. */
ZaryColor zary_color_mix (ZaryColor from, ZaryColor to, double share);

ZaryRect zary_rect_inset (ZaryRect rect, double margin);
gboolean zary_rect_contains (ZaryRect rect, double x, double y);
/* Each cuts a strip off @rect and returns the strip. */
ZaryRect zary_rect_cut_top (ZaryRect *rect, double height);
ZaryRect zary_rect_cut_bottom (ZaryRect *rect, double height);
ZaryRect zary_rect_cut_left (ZaryRect *rect, double width);
ZaryRect zary_rect_cut_right (ZaryRect *rect, double width);
