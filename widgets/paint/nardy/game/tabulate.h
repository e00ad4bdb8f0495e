/* The turns of a match as a table. */
#pragma once

#include "widgets/paint/picture.h"

/* Of a table for reading: the turn, its player, the roll and the play made. */
#define ZARY_GAME_GIVEN_COLUMNS 4

/* A file gets every turn. A table for reading gets the game on show: its turn on show, and the
 * others that mattered most or, without a review, are nearest. */
void zary_game_tabulate (const ZaryPicture *picture, ZaryCsv *csv);
