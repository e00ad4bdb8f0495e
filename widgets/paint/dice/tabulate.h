/* The numbers behind the dice pictures. */
#pragma once

#include "core/dice/square.h"
#include "core/document/csv.h"
#include "widgets/paint/dice/chart/chart.h"

/* The columns of the window's table, within the zoom if there is one, and any simulated rolls. */
void zary_dice_tabulate_chart (const ZaryDiceChart *chart, ZaryCsv *csv);
/* A row for each cell. @unit heads their totals. */
void zary_dice_tabulate_square (const ZarySquare *square, const char *unit, gboolean marked,
                                ZaryCsv *csv);
