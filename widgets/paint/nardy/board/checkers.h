/* The checkers, and the dice in their colours. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

/* The main colour of White's or Black's checkers; the other one reads well on it. */
ZaryColor zary_checker_get_color (gboolean white);
void zary_checker_paint (const ZaryCanvas *canvas, ZaryBoardXY centre, double diameter,
                         gboolean white);
/* Where a checker would go, or was. */
void zary_checker_paint_ghost (const ZaryCanvas *canvas, ZaryBoardXY centre, double diameter,
                               gboolean white);

/* On the points and the bar, and in the trays. */
void zary_checkers_paint_position (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                                   const ZaryBoardScene *scene);
void zary_checkers_paint_dice (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                               ZaryRoll roll);
