#include "widgets/slide-preview.h"

#include <math.h>

struct _ZarySlidePreview {
  ZaryDrawing parent_instance;

  ZarySlide *slide;
  ZaryPicture *picture;
};

G_DEFINE_FINAL_TYPE (ZarySlidePreview, zary_slide_preview, ZARY_TYPE_DRAWING)

static void zary_slide_preview_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZarySlidePreview *self = ZARY_SLIDE_PREVIEW (drawing);
  if (self->picture == NULL)
    return;
  area = zary_rect_inset (area, 1);
  const double scale = fmin (area.width / self->slide->width, area.height / self->slide->height);
  ZarySlide small = *self->slide;
  small.width = MAX ((int) (small.width * scale), 1);
  small.height = MAX ((int) (small.height * scale), 1);

  cairo_translate (canvas->cr, area.x + floor ((area.width - small.width) / 2),
                   area.y + floor ((area.height - small.height) / 2));
  zary_canvas_set_color (canvas, canvas->theme->neutral);
  cairo_rectangle (canvas->cr, -1, -1, small.width + 2, small.height + 2);
  cairo_fill (canvas->cr);
  zary_slide_draw (&small, self->picture, canvas->cr);
}

static void zary_slide_preview_finalize (GObject *object)
{
  ZarySlidePreview *self = ZARY_SLIDE_PREVIEW (object);
  zary_slide_free (self->slide);
  zary_picture_free (self->picture);
  G_OBJECT_CLASS (zary_slide_preview_parent_class)->finalize (object);
}

static void zary_slide_preview_class_init (ZarySlidePreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_slide_preview_finalize;
  ZARY_DRAWING_CLASS (klass)->paint = zary_slide_preview_paint;
}

static void zary_slide_preview_init (ZarySlidePreview *self)
{
}

void zary_slide_preview_set (ZarySlidePreview *self, const ZarySlide *slide,
                             const ZaryPicture *picture)
{
  g_return_if_fail (ZARY_IS_SLIDE_PREVIEW (self));
  zary_slide_free (self->slide);
  zary_picture_free (self->picture);
  self->slide = zary_slide_copy (slide);
  self->picture = zary_picture_copy (picture);
  self->picture->concealed |= slide->show == ZARY_SHOW_QUESTION;

  g_autofree char *label = zary_picture_describe (self->picture);
  zary_drawing_set_label (ZARY_DRAWING (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
