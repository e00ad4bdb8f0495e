/* The picture that the board and shots views share: a board, a grid beside it, and notes. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"
#include "widgets/paint/nardy/cells.h"

typedef struct {
  ZaryBoardScene scene;
  ZaryCells cells;
  const char *notes; /* under the grid; may be empty */
} ZarySpread;

void zary_spread_paint (const ZaryCanvas *canvas, ZaryRect area, const ZarySpread *spread);
