/* How many rolls each side needs to bear off. */
#pragma once

#include "core/nardy/race/race.h"
#include "widgets/paint/nardy/board/layout.h"

/* With its legend. */
void zary_race_chart_paint (const ZaryCanvas *canvas, ZaryRect area, const ZaryRace *race,
                            ZaryBoardLook look);
/* The fewest and the most rolls that either side needs with more than @least_chance. */
void zary_race_chart_get_span (const ZaryRace *race, double least_chance, int *first, int *last);
/* "White: 4.080 rolls on average, wasting 7.32 pips". The caller frees it. */
char *zary_race_chart_describe_side (const ZaryRace *race, ZaryBoardLook look, ZarySide side);
