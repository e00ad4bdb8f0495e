/* The board in words. The core speaks of "you" and "the opponent"; a drawn board has colours to
 * name. The caller frees every result that is not const. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

/* "White" */
const char *zary_board_describe_side (ZaryBoardLook look, ZarySide side);
/* "Short nardy, numbered for White, who is on roll" */
char *zary_board_describe_numbering (const ZaryBoardScene *scene);
/* "White: 13 pips, 14 off the board" */
char *zary_board_describe_standing (const ZaryBoardScene *scene, ZarySide side);
/* "Point 8: 2 black checkers" */
char *zary_board_describe_place (const ZaryBoardScene *scene, ZaryBoardPlace place);
/* "4-3: Points 10 and 9 are both closed." @answer has a roll. */
char *zary_board_describe_verdict (ZaryNardyAnswer *answer, const ZaryBoardScene *scene);
/* "The play shown: 13/8* 6/5". NULL if there is none, or if the roll's verdict stands beside the
 * board and names it. */
char *zary_board_describe_play (const ZaryBoardScene *scene, ZaryNardyAnswer *answer);
/* "As the checkers stand, 11 of 36 replies hit." */
char *zary_board_describe_exposure (const ZaryBoardScene *scene);
/* "wins ≈ 54 %, mars ≈ 12 %". The scene has an outlook. */
char *zary_board_describe_outlook (const ZaryBoardScene *scene, ZarySide side);
/* That the board is empty or the game over; else NULL. */
const char *zary_board_describe_finish (const ZaryBoardScene *scene);
/* All of it, for a screen reader. */
char *zary_board_describe (const ZaryBoardScene *scene);
