/* The outcome square of two dice: a cell for each roll, with the favourable ones marked. */
#pragma once

#include "core/dice/square.h"
#include "widgets/paint/canvas.h"

/* Unless @marked, no cell is singled out: there is no condition, or answers are hidden. */
void zary_dice_square_paint (const ZarySquare *square, gboolean marked, const ZaryCanvas *canvas,
                             ZaryRect area);
