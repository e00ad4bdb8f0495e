/* The judge's bar: each side's share of the wins in its colour, with the mars striped at its end.
 */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

/* Where the game is over, a sentence stands in its place. */
void zary_outlook_paint (const ZaryCanvas *canvas, ZaryRect line, const ZaryBoardScene *scene);
