/* What is written on the frame: the numbers, the homes, the heads and the direction of travel. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

void zary_rim_paint (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                     const ZaryBoardScene *scene);
