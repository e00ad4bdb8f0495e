/* A whole board, with two lines beneath it that name the sides, the variant and the numbering. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

/* Where zary_board_paint puts the board within @area. */
ZaryBoardLayout zary_board_get_layout (const ZaryBoardScene *scene, ZaryRect area);
void zary_board_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryBoardScene *scene);

/* The board in words. The caller frees every result that is not const. */

/* "White" */
const char *zary_board_describe_side (ZaryBoardLook look, ZarySide side);
/* "Short nardy, numbered for White, who is on roll" */
char *zary_board_describe_numbering (const ZaryBoardScene *scene);
/* "White: 13 pips, 14 off the board" */
char *zary_board_describe_standing (const ZaryBoardScene *scene, ZarySide side);
/* "Point 8: 2 black checkers" */
char *zary_board_describe_place (const ZaryBoardScene *scene, ZaryBoardPlace place);
/* "4-3: Points 10 and 9 are both closed." */
char *zary_board_describe_verdict (ZaryNardyAnswer *answer, ZaryRoll roll);
/* "The play shown: 13/8* 6/5". NULL if there is none, or if the roll's verdict stands beside the
 * board and names it. */
char *zary_board_describe_play (const ZaryBoardScene *scene, ZaryNardyAnswer *answer);
/* "As the checkers stand, 11 of 36 replies hit." */
char *zary_board_describe_exposure (const ZaryBoardScene *scene);
/* All of it, for a screen reader. */
char *zary_board_describe (const ZaryBoardScene *scene);
