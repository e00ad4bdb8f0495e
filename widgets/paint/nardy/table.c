#include "widgets/paint/nardy/table.h"

#include "widgets/paint/text.h"

#define ROW_HEIGHT (1.7 * ZARY_TEXT_NORMAL)
#define PADDING 6.0

ZarySlideTable zary_slide_table_new (guint n_columns)
{
  return (ZarySlideTable){ n_columns, g_ptr_array_new_with_free_func (g_free) };
}

void zary_slide_table_clear (ZarySlideTable *self)
{
  g_ptr_array_unref (self->texts);
}

void zary_slide_table_take (ZarySlideTable *self, char *text)
{
  g_ptr_array_add (self->texts, text);
}

static double measure_column (const ZaryCanvas *canvas, const ZarySlideTable *self, guint column)
{
  double width = 0;

  for (guint i = column; i < self->texts->len; i += self->n_columns)
    width =
        MAX (width,
             zary_text_measure (canvas, &(ZaryTextStyle){ 0 }, 0, 0, self->texts->pdata[i]).width);
  return width + 2 * PADDING;
}

static void paint_column (const ZaryCanvas *canvas, const ZarySlideTable *self, guint column,
                          double x)
{
  for (guint row = 0; row < self->texts->len / self->n_columns; row++) {
    ZaryTextStyle style = { .color = row == 0 ? &canvas->theme->dim_text : NULL,
                            .xalign = column > 0,
                            .yalign = 0.5 };

    zary_text_paint (canvas, &style, x, (row + 0.5) * ROW_HEIGHT,
                     self->texts->pdata[row * self->n_columns + column]);
  }
}

double zary_slide_table_paint (const ZaryCanvas *canvas, ZaryRect area, const ZarySlideTable *self)
{
  cairo_t *cr = canvas->cr;
  guint n_rows = self->texts->len / self->n_columns;
  double needed = 0;

  for (guint column = 0; column < self->n_columns; column++)
    needed += measure_column (canvas, self, column);

  double scale = CLAMP (MIN (area.width / needed, area.height / (n_rows * ROW_HEIGHT)), 0.1, 1);
  double right = area.width / scale;

  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, scale, scale);
  zary_canvas_set_color (canvas, canvas->theme->grid);
  for (guint row = 1; row <= n_rows; row++)
    cairo_rectangle (cr, 0, row * ROW_HEIGHT - 0.5, right, 1);
  cairo_fill (cr);
  if (self->marked > 0) {
    zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->accent, 0.2));
    cairo_rectangle (cr, 0, self->marked * ROW_HEIGHT, right, ROW_HEIGHT);
    cairo_fill (cr);
  }
  paint_column (canvas, self, 0, PADDING);
  for (guint column = self->n_columns - 1; column > 0; column--) {
    paint_column (canvas, self, column, right - PADDING);
    right -= measure_column (canvas, self, column);
  }
  cairo_restore (cr);
  return scale * n_rows * ROW_HEIGHT;
}
