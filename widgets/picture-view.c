#include "widgets/picture-view.h"

struct _ZaryPictureView {
  ZaryDrawing parent_instance;

  ZaryPicture *picture;
};

G_DEFINE_FINAL_TYPE (ZaryPictureView, zary_picture_view, ZARY_TYPE_DRAWING)

static void zary_picture_view_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryPicture *picture = ZARY_PICTURE_VIEW (drawing)->picture;
  if (picture != NULL)
    picture->view->paint (picture, canvas, area);
}

static void zary_picture_view_finalize (GObject *object)
{
  zary_picture_free (ZARY_PICTURE_VIEW (object)->picture);
  G_OBJECT_CLASS (zary_picture_view_parent_class)->finalize (object);
}

static void zary_picture_view_class_init (ZaryPictureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_picture_view_finalize;
  ZARY_DRAWING_CLASS (klass)->paint = zary_picture_view_paint;
}

static void zary_picture_view_init (ZaryPictureView *self)
{
}

void zary_picture_view_take (ZaryPictureView *self, ZaryPicture *picture)
{
  g_return_if_fail (ZARY_IS_PICTURE_VIEW (self));
  zary_picture_free (self->picture);
  self->picture = picture;

  g_autofree char *label = picture != NULL ? zary_picture_describe (picture) : NULL;
  zary_drawing_set_label (ZARY_DRAWING (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
