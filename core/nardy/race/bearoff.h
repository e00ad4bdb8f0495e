/* The graph of positions that one side can pass through while it bears off. */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

enum {
  ZARY_N_BEAROFFS = 54264, /* the ways to put up to 15 checkers on six points */
};

typedef guint16 ZaryBearoffIndex;

typedef struct {
  guint8 count;
  ZaryBearoffIndex to[ZARY_N_HOME_POINTS];
} ZaryBearoffMoves;

typedef struct {
  guint32 checkers; /* four bits for each point, the 1-point lowest */
  int pips;
  ZaryBearoffMoves by_die[ZARY_N_FACES]; /* from a die of 1 */
} ZaryBearoffNode;

/* The "checkers" of @side, which is home. */
guint32 zary_bearoff_pack (const ZaryPosition *position, ZarySide side);
/* A number of their own, below ZARY_N_BEAROFFS. */
guint zary_bearoff_get_rank (guint32 checkers);

/* An array of ZaryBearoffNode in order of pips, from the empty board, whose every move leads to
 * itself, to the position of @side, which is home. */
GArray *zary_bearoff_graph_new (const ZaryPosition *position, ZarySide side);
/* The index of the node where @side stands in @position, which @graph must reach. */
guint zary_bearoff_graph_find (const GArray *graph, const ZaryPosition *position, ZarySide side);
