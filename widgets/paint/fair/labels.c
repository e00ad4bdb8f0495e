#include "widgets/paint/fair/labels.h"

#include <math.h>

#include "core/number/format.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define MAX_COUNT_SIZE 20.0

void zary_fair_paint_label_die (const ZaryCanvas *canvas, ZaryRect place, guint face)
{
  double side = floor (0.8 * fmin (place.width, place.height));
  ZaryRect square = { round (place.x + (place.width - side) / 2),
                      round (place.y + (place.height - side) / 2), side, side };

  zary_shape_paint_die (canvas, square, face, canvas->theme->dim_text, canvas->theme->background);
}

void zary_fair_paint_count (const ZaryCanvas *canvas, ZaryRect place, guint count, ZaryColor color)
{
  g_autofree char *text = zary_format_int (count);
  ZaryTextStyle style = {
    .size = CLAMP (0.36 * place.height, ZARY_TEXT_SMALL + 1, MAX_COUNT_SIZE),
    .color = &color,
    .xalign = 0.5,
    .yalign = 0.5,
  };

  double width = zary_text_measure (canvas, &style, 0, 0, text).width;
  style.size = fmax (style.size * fmin (0.88 * place.width / width, 1), 1);
  zary_text_paint (canvas, &style, place.x + place.width / 2, place.y + place.height / 2, text);
}
