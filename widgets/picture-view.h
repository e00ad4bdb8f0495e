/* Shows a picture, named by its caption. A subclass may add interaction. */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/picture.h"

#define ZARY_TYPE_PICTURE_VIEW (zary_picture_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (ZaryPictureView, zary_picture_view, ZARY, PICTURE_VIEW, ZaryDrawing)

struct _ZaryPictureViewClass {
  ZaryDrawingClass parent_class;
};

/* Takes @picture; NULL leaves the widget blank. */
void zary_picture_view_take (ZaryPictureView *self, ZaryPicture *picture);
/* Borrowed, or NULL. */
const ZaryPicture *zary_picture_view_get_picture (ZaryPictureView *self);
