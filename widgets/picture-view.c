#include "widgets/picture-view.h"

typedef struct {
  ZaryPicture *picture;
} ZaryPictureViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (ZaryPictureView, zary_picture_view, ZARY_TYPE_DRAWING)

static void zary_picture_view_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  const ZaryPicture *picture = zary_picture_view_get_picture (ZARY_PICTURE_VIEW (drawing));
  if (picture != NULL)
    picture->view->paint (picture, canvas, area);
}

static void zary_picture_view_finalize (GObject *object)
{
  ZaryPictureViewPrivate *priv =
      zary_picture_view_get_instance_private (ZARY_PICTURE_VIEW (object));
  zary_picture_free (priv->picture);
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
  ZaryPictureViewPrivate *priv = zary_picture_view_get_instance_private (self);
  zary_picture_free (priv->picture);
  priv->picture = picture;

  g_autofree char *label = picture != NULL ? zary_picture_describe (picture) : NULL;
  zary_drawing_set_label (ZARY_DRAWING (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const ZaryPicture *zary_picture_view_get_picture (ZaryPictureView *self)
{
  g_return_val_if_fail (ZARY_IS_PICTURE_VIEW (self), NULL);
  const ZaryPictureViewPrivate *priv = zary_picture_view_get_instance_private (self);
  return priv->picture;
}
