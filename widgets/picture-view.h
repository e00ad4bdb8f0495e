/* Shows a picture that needs no interaction, named by its caption. */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/picture.h"

#define ZARY_TYPE_PICTURE_VIEW (zary_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryPictureView, zary_picture_view, ZARY, PICTURE_VIEW, ZaryDrawing)

/* Takes @picture; NULL leaves the widget blank. */
void zary_picture_view_take (ZaryPictureView *self, ZaryPicture *picture);
