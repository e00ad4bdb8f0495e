#include "widgets/paint/legend.h"

#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#define ROW_HEIGHT 20.0
#define BOX_SIZE 13.0
#define LABEL_GAP 6.0
#define ITEM_GAP 18.0

static double sample_width (ZarySample sample)
{
  if (sample == ZARY_SAMPLE_SERIES)
    return 36;
  return sample == ZARY_SAMPLE_LINE || sample == ZARY_SAMPLE_DASHED_LINE ? 20 : BOX_SIZE;
}

static void paint_line (cairo_t *cr, double x, double y, double width)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, width, 0);
  cairo_stroke (cr);
}

static void paint_sample (const ZaryCanvas *canvas, const ZaryLegendItem *item, double x, double y)
{
  cairo_t *cr = canvas->cr;
  const double width = sample_width (item->sample);
  const ZaryRect box = { x, y - BOX_SIZE / 2, BOX_SIZE, BOX_SIZE };
  cairo_save (cr);
  zary_canvas_set_color (canvas, item->color);
  cairo_set_line_width (cr, 2);

  switch (item->sample) {
  case ZARY_SAMPLE_BOX:
    zary_shape_trace_rounded (cr, box, 2);
    cairo_fill_preserve (cr);
    /* In print it may be white. */
    if (canvas->theme->monochrome) {
      zary_canvas_set_color (canvas, canvas->theme->text);
      cairo_set_line_width (cr, 0.6);
      cairo_stroke (cr);
    }
    cairo_new_path (cr);
    break;
  case ZARY_SAMPLE_STRIPED_BOX:
    zary_shape_trace_rounded (cr, box, 2);
    cairo_fill_preserve (cr);
    zary_canvas_set_color (canvas, zary_color_fade (canvas->theme->on_accent, 0.45));
    zary_shape_hatch (cr, 5);
    break;
  case ZARY_SAMPLE_HATCHED_BOX:
  case ZARY_SAMPLE_OUTLINE:
    zary_shape_trace_rounded (cr, zary_rect_inset (box, 0.6), 2);
    cairo_set_line_width (cr, 1.2);
    cairo_stroke_preserve (cr);
    if (item->sample == ZARY_SAMPLE_HATCHED_BOX)
      zary_shape_hatch (cr, 5);
    break;
  case ZARY_SAMPLE_DASHED_LINE:
    cairo_set_dash (cr, (const double[]){ 5, 3 }, 2, 0);
    G_GNUC_FALLTHROUGH;
  case ZARY_SAMPLE_LINE:
    paint_line (cr, x, y, width);
    break;
  case ZARY_SAMPLE_SERIES:
    zary_shape_set_dashes (cr, item->series);
    paint_line (cr, x, y, width);
    G_GNUC_FALLTHROUGH;
  case ZARY_SAMPLE_MARK:
    zary_shape_paint_mark (cr, item->series, x + width / 2, y, 4);
    break;
  }
  cairo_new_path (cr);
  cairo_restore (cr);
}

/* Returns the height used. */
static double flow (const ZaryCanvas *canvas, ZaryRect area, const ZaryLegendItem *items,
                    guint count, gboolean draw)
{
  double x = 0;
  double top = 0;
  for (guint i = 0; i < count; i++) {
    const double indent = sample_width (items[i].sample) + LABEL_GAP;
    const ZaryTextStyle style = { .size = 13,
                                  .yalign = 0.5,
                                  .max_width = MAX (area.width - indent, 1) };
    const double width = indent + zary_text_measure (canvas, &style, 0, 0, items[i].label).width;
    if (x > 0 && x + width > area.width) {
      x = 0;
      top += ROW_HEIGHT;
    }
    if (draw) {
      const double middle = area.y + top + ROW_HEIGHT / 2;
      paint_sample (canvas, &items[i], area.x + x, middle);
      zary_text_paint (canvas, &style, area.x + x + indent, middle, items[i].label);
    }
    x += width + ITEM_GAP;
  }
  return count > 0 ? top + ROW_HEIGHT : 0;
}

double zary_legend_measure (const ZaryCanvas *canvas, double width, const ZaryLegendItem *items,
                            guint count)
{
  return flow (canvas, (ZaryRect){ .width = width }, items, count, FALSE);
}

void zary_legend_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryLegendItem *items,
                        guint count)
{
  flow (canvas, area, items, count, TRUE);
}

void zary_legend_paint_below (const ZaryCanvas *canvas, ZaryRect *area, const ZaryLegendItem *items,
                              guint count)
{
  const double height = zary_legend_measure (canvas, area->width, items, count);
  zary_legend_paint (canvas, zary_rect_cut_bottom (area, height), items, count);
}
