/* The three ways in which one round can end. */
#pragma once

#include "core/rps/answer.h"
#include "widgets/paint/canvas.h"

void zary_rps_paint_split (const ZaryCanvas *canvas, ZaryRect area, const ZaryRpsOdds *odds);
