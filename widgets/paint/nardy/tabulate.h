/* The counts behind the board's pictures, as tables. */
#pragma once

#include "widgets/paint/picture.h"

/* A file gets all that is known of each roll, and a table for reading only what the headline is
 * made of. */
void zary_nardy_tabulate_board (const ZaryPicture *picture, ZaryCsv *csv);
void zary_nardy_tabulate_shots (const ZaryPicture *picture, ZaryCsv *csv);
