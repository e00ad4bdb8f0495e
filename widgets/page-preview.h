/* Shows a page as it will be printed, scaled to fit. */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/pages.h"

#define ZARY_TYPE_PAGE_PREVIEW (zary_page_preview_get_type ())
G_DECLARE_FINAL_TYPE (ZaryPagePreview, zary_page_preview, ZARY, PAGE_PREVIEW, ZaryDrawing)

/* References @pages, which may be NULL for nothing. */
void zary_page_preview_set (ZaryPagePreview *self, ZaryPages *pages, guint page);
