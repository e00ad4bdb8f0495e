/* The first rows of a record, each with what was taken from it, under a choice of each column's
 * role.
 *
 * Signal: "role-chosen", with the column and its ZaryFairRole. */
#pragma once

#include <adwaita.h>

#include "core/fair/read/preview.h"

#define ZARY_TYPE_PREVIEW_GRID (zary_preview_grid_get_type ())
G_DECLARE_FINAL_TYPE (ZaryPreviewGrid, zary_preview_grid, ZARY, PREVIEW_GRID, AdwBin)

void zary_preview_grid_show (ZaryPreviewGrid *self, const ZaryFairPreview *preview);
