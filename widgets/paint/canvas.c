#include "widgets/paint/canvas.h"

/* The series are Okabe and Ito's colours, darkened for white and lightened for the dark style. */
#define LIGHT_COLORS                                                                               \
  .background = ZARY_RGB (0xffffff), .on_accent = ZARY_RGB (0xffffff),                             \
  .marker = ZARY_RGB (0xb85400), .warning = ZARY_RGB (0xc01c28),                                   \
  .series = { ZARY_RGB (0x0072b2), ZARY_RGB (0xe08a00), ZARY_RGB (0x009e73),                       \
              ZARY_RGB (0xc4629a), ZARY_RGB (0x303030), ZARY_RGB (0x45a8e0) }
#define DARK_COLORS                                                                                \
  .dark = TRUE, .background = ZARY_RGB (0x1e1e1e), .on_accent = ZARY_RGB (0x10151c),               \
  .marker = ZARY_RGB (0xffb054), .warning = ZARY_RGB (0xff7b72),                                   \
  .series = { ZARY_RGB (0x56b4e9), ZARY_RGB (0xf0a830), ZARY_RGB (0x2cc79a),                       \
              ZARY_RGB (0xe08fbd), ZARY_RGB (0xe8e8e8), ZARY_RGB (0xf0e442) }

static const ZaryTheme themes[2][2] = {
  {
      { LIGHT_COLORS, .text = ZARY_RGB (0x24262b), .dim_text = ZARY_RGB (0x60646c),
        .grid = ZARY_RGB (0xe4e5e8), .neutral = ZARY_RGB (0xc5cad3),
        .accent = ZARY_RGB (0x1c6dd0) },
      { LIGHT_COLORS, .high_contrast = TRUE, .text = ZARY_RGB (0x000000),
        .dim_text = ZARY_RGB (0x202020), .grid = ZARY_RGB (0xa8a8a8),
        .neutral = ZARY_RGB (0xa5aab3), .accent = ZARY_RGB (0x0b4a9c) },
  },
  {
      { DARK_COLORS, .text = ZARY_RGB (0xf2f2f2), .dim_text = ZARY_RGB (0xaeb1b7),
        .grid = ZARY_RGB (0x38393c), .neutral = ZARY_RGB (0x555a63),
        .accent = ZARY_RGB (0x78aeed) },
      { DARK_COLORS, .high_contrast = TRUE, .text = ZARY_RGB (0xffffff),
        .dim_text = ZARY_RGB (0xe8e8e8), .grid = ZARY_RGB (0x707070),
        .neutral = ZARY_RGB (0x6c717a), .accent = ZARY_RGB (0xa5cdff) },
  },
};

const ZaryTheme *zary_theme_get (gboolean dark, gboolean high_contrast)
{
  return &themes[dark != FALSE][high_contrast != FALSE];
}

const ZaryTheme *zary_theme_get_print (void)
{
  static const ZaryTheme print = {
    .high_contrast = TRUE,
    .monochrome = TRUE,
    .background = ZARY_RGB (0xffffff),
    .text = ZARY_RGB (0x000000),
    .dim_text = ZARY_RGB (0x333333),
    .grid = ZARY_RGB (0xbbbbbb),
    .neutral = ZARY_RGB (0xc8c8c8),
    .accent = ZARY_RGB (0x303030),
    .on_accent = ZARY_RGB (0xffffff),
    .marker = ZARY_RGB (0x000000),
    .warning = ZARY_RGB (0x000000),
    .series = { ZARY_RGB (0x000000), ZARY_RGB (0x808080), ZARY_RGB (0x404040), ZARY_RGB (0x999999),
                ZARY_RGB (0x202020), ZARY_RGB (0x606060) },
  };
  return &print;
}

void zary_canvas_set_color (const ZaryCanvas *canvas, ZaryColor color)
{
  if (canvas->theme->monochrome)
    color.red = color.green = color.blue = 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;
  cairo_set_source_rgba (canvas->cr, color.red, color.green, color.blue, color.alpha);
}

ZaryColor zary_color_fade (ZaryColor color, double alpha)
{
  color.alpha *= alpha;
  return color;
}

ZaryColor zary_color_mix (ZaryColor from, ZaryColor to, double share)
{
  return (ZaryColor){
    from.red + (to.red - from.red) * share,
    from.green + (to.green - from.green) * share,
    from.blue + (to.blue - from.blue) * share,
    from.alpha + (to.alpha - from.alpha) * share,
  };
}

ZaryRect zary_rect_inset (ZaryRect rect, double margin)
{
  return (ZaryRect){ rect.x + margin, rect.y + margin, MAX (rect.width - 2 * margin, 0),
                     MAX (rect.height - 2 * margin, 0) };
}

gboolean zary_rect_contains (ZaryRect rect, double x, double y)
{
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

ZaryRect zary_rect_cut_top (ZaryRect *rect, double height)
{
  const ZaryRect strip = { rect->x, rect->y, rect->width, MIN (height, rect->height) };
  rect->y += strip.height;
  rect->height -= strip.height;
  return strip;
}

ZaryRect zary_rect_cut_bottom (ZaryRect *rect, double height)
{
  height = MIN (height, rect->height);
  rect->height -= height;
  return (ZaryRect){ rect->x, rect->y + rect->height, rect->width, height };
}

ZaryRect zary_rect_cut_left (ZaryRect *rect, double width)
{
  const ZaryRect strip = { rect->x, rect->y, MIN (width, rect->width), rect->height };
  rect->x += strip.width;
  rect->width -= strip.width;
  return strip;
}

ZaryRect zary_rect_cut_right (ZaryRect *rect, double width)
{
  width = MIN (width, rect->width);
  rect->width -= width;
  return (ZaryRect){ rect->x + rect->width, rect->y, width, rect->height };
}
