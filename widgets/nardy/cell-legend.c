#include "widgets/nardy/cell-legend.h"

#define MIN_WIDTH 260
#define SCALE 0.9 /* of a slide's legend, so that three Russian entries fit one line */

struct _ZaryCellLegend {
  ZaryDrawing parent_instance;

  ZaryCells cells;
};

G_DEFINE_FINAL_TYPE (ZaryCellLegend, zary_cell_legend, ZARY_TYPE_DRAWING)

void zary_cell_legend_set (ZaryCellLegend *self, const ZaryCells *cells)
{
  self->cells = *cells;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void zary_cell_legend_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  cairo_scale (canvas->cr, SCALE, SCALE);
  area.width /= SCALE;
  zary_cells_paint_legend (canvas, area, &ZARY_CELL_LEGEND (drawing)->cells);
}

static int measure_height (ZaryCellLegend *self, int width)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  ZaryCanvas canvas = { cairo_create (surface), zary_theme_get (FALSE, FALSE) };
  double height = SCALE * zary_cells_measure_legend (&canvas, width / SCALE, &self->cells);

  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);
  return (int) height + 1;
}

static void zary_cell_legend_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                                      int *minimum, int *natural, int *minimum_baseline,
                                      int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MIN_WIDTH;
  else
    *minimum = measure_height (ZARY_CELL_LEGEND (widget), for_size < 0 ? G_MAXINT16 : for_size);
  *natural = *minimum;
}

static GtkSizeRequestMode zary_cell_legend_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void zary_cell_legend_class_init (ZaryCellLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_DRAWING_CLASS (klass)->paint = zary_cell_legend_paint;
  widget_class->measure = zary_cell_legend_measure;
  widget_class->get_request_mode = zary_cell_legend_get_request_mode;
  /* Each cell says its own kind. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void zary_cell_legend_init (ZaryCellLegend *self)
{
}
