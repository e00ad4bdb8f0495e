/* The numbers behind the dice pictures. */
#pragma once

#include "core/dice/square.h"
#include "core/document/csv.h"
#include "widgets/paint/dice/chart/chart.h"

/* A row for each total that can be rolled, within the zoom if there is one. Each entry has columns
 * for its ways and its chances of exactly, at least and at most that total. */
void zary_dice_tabulate_chart (const ZaryDiceChart *chart, ZaryCsv *csv);
/* A row for each cell. */
void zary_dice_tabulate_square (const ZarySquare *square, gboolean marked, ZaryCsv *csv);
