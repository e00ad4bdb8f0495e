/* A page under the bar of its lesson, with the progress of its work. */
#pragma once

#include "app/pages/page.h"

#define ZARY_TYPE_SHEET (zary_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ZarySheet, zary_sheet, ZARY, SHEET, AdwBin)

ZarySheet *zary_sheet_new (ZaryPage *page);

/* Both are borrowed. */
ZaryPage *zary_sheet_get_page (ZarySheet *self);
ZaryPageModel *zary_sheet_get_model (ZarySheet *self);
