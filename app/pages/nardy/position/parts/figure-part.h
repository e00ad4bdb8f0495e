/* The one figure that is shown largest, and any warning about it. */
#pragma once

#include "app/pages/nardy/position/parts/part.h"

#define ZARY_TYPE_FIGURE_PART (zary_figure_part_get_type ())
G_DECLARE_FINAL_TYPE (ZaryFigurePart, zary_figure_part, ZARY, FIGURE_PART, ZaryPositionPart)
