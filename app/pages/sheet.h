/* A page under the bar of its lesson, or its projection, with the progress of its work. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_SHEET (zary_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ZarySheet, zary_sheet, ZARY, SHEET, AdwBin)

ZarySheet *zary_sheet_new (ZaryPage *page);

/* Shows the page's projection in its place, or the page again. */
void zary_sheet_set_projected (ZarySheet *self, gboolean projected);

/* Both are borrowed. */
ZaryPage *zary_sheet_get_page (ZarySheet *self);
ZaryPageModel *zary_sheet_get_model (ZarySheet *self);
