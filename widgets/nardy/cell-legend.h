/* The legend under a ZaryRollGrid. */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/nardy/cells.h"

#define ZARY_TYPE_CELL_LEGEND (zary_cell_legend_get_type ())
G_DECLARE_FINAL_TYPE (ZaryCellLegend, zary_cell_legend, ZARY, CELL_LEGEND, ZaryDrawing)

void zary_cell_legend_set (ZaryCellLegend *self, const ZaryCells *cells);
