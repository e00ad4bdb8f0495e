/* A route on the board: one arrow for each die, labelled with that die. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

void zary_arrows_paint (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                        const ZaryBoardScene *scene);
