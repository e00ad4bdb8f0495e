/* Shows a slide as it will be exported, scaled to fit. */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/slide.h"

#define ZARY_TYPE_SLIDE_PREVIEW (zary_slide_preview_get_type ())
G_DECLARE_FINAL_TYPE (ZarySlidePreview, zary_slide_preview, ZARY, SLIDE_PREVIEW, ZaryDrawing)

/* Copies both. */
void zary_slide_preview_set (ZarySlidePreview *self, const ZarySlide *slide,
                             const ZaryPicture *picture);
