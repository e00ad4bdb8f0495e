/* A whole board, with two lines beneath it that name the sides, the variant and the numbering. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

/* Where zary_board_paint puts the board within @area. */
ZaryBoardLayout zary_board_get_layout (const ZaryBoardScene *scene, ZaryRect area);
void zary_board_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryBoardScene *scene);
