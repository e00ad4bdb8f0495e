/* What an analysis adds to a board: marked points, blocks and shots. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

/* Chosen to stand out on wood, so the same in every style. */
extern const ZaryColor zary_marks_route_color;
extern const ZaryColor zary_marks_obstacle_color;
extern const ZaryColor zary_marks_shots_color;
extern const ZaryColor zary_marks_ink;

/* The part that goes under the checkers, and the part that goes over them. */
void zary_marks_paint_below (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                             const ZaryBoardScene *scene);
void zary_marks_paint_above (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                             const ZaryBoardScene *scene);

/* A short text on a rounded plate @height tall. */
void zary_marks_paint_badge (const ZaryCanvas *canvas, ZaryBoardXY centre, double height,
                             ZaryColor color, const char *text);
