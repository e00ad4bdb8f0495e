/* The chart of the rolls that each side needs to bear off. */
#pragma once

#include "core/nardy/race/race.h"
#include "widgets/drawing.h"
#include "widgets/paint/nardy/board/layout.h"

#define ZARY_TYPE_RACE_GRAPH (zary_race_graph_get_type ())
G_DECLARE_FINAL_TYPE (ZaryRaceGraph, zary_race_graph, ZARY, RACE_GRAPH, ZaryDrawing)

/* Copies @race; NULL hides the widget. */
void zary_race_graph_set (ZaryRaceGraph *self, const ZaryRace *race, ZaryBoardLook look);
