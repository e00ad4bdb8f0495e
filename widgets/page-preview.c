#include "widgets/page-preview.h"

struct _ZaryPagePreview {
  ZaryDrawing parent_instance;

  ZaryPages *pages;
  guint page;
};

G_DEFINE_FINAL_TYPE (ZaryPagePreview, zary_page_preview, ZARY_TYPE_DRAWING)

static void zary_page_preview_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryPagePreview *self = ZARY_PAGE_PREVIEW (drawing);
  if (self->pages == NULL)
    return;
  const ZaryRect sheet =
      zary_pages_draw_within (self->pages, self->page, canvas->cr, zary_rect_inset (area, 1));
  cairo_rectangle (canvas->cr, sheet.x, sheet.y, sheet.width, sheet.height);
  zary_canvas_set_color (canvas, canvas->theme->neutral);
  cairo_set_line_width (canvas->cr, 1);
  cairo_stroke (canvas->cr);
}

static void zary_page_preview_finalize (GObject *object)
{
  g_clear_pointer (&ZARY_PAGE_PREVIEW (object)->pages, zary_pages_unref);
  G_OBJECT_CLASS (zary_page_preview_parent_class)->finalize (object);
}

static void zary_page_preview_class_init (ZaryPagePreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_page_preview_finalize;
  ZARY_DRAWING_CLASS (klass)->paint = zary_page_preview_paint;
}

static void zary_page_preview_init (ZaryPagePreview *self)
{
}

void zary_page_preview_set (ZaryPagePreview *self, ZaryPages *pages, guint page)
{
  g_return_if_fail (ZARY_IS_PAGE_PREVIEW (self) && (pages == NULL || page < pages->count));
  if (pages != self->pages) {
    g_clear_pointer (&self->pages, zary_pages_unref);
    self->pages = pages != NULL ? zary_pages_ref (pages) : NULL;
  }
  self->page = page;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
