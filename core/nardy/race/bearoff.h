/* The solvers behind race.h. Both work on the graph of positions that one side can pass through. */
#pragma once

#include "core/nardy/board/roll.h"
#include "core/nardy/race/race.h"

/* There are at most 54,264 positions, so 16 bits number them. */
typedef guint16 ZaryNodeIndex;

typedef struct {
  guint8 count;
  ZaryNodeIndex to[ZARY_N_HOME_POINTS];
} ZaryNodeMoves;

typedef struct {
  guint32 checkers; /* four bits for each point, the 1-point lowest */
  int pips;
  ZaryNodeMoves by_die[ZARY_N_FACES]; /* from a die of 1 */
} ZaryNode;

/* An array of ZaryNode in order of pips, from the empty board, whose every move leads to itself, to
 * the position of @side, which is home. */
GArray *zary_bearoff_graph_new (const ZaryPosition *position, ZarySide side);

/* These fail only when cancelled. */
gboolean zary_bearoff_solve_one_sided (const GArray *graph, ZaryBearoff *result, ZaryWork *work,
                                       GError **error);
gboolean zary_bearoff_solve_two_sided (const GArray *mine, const GArray *theirs, double *win,
                                       ZaryWork *work, GError **error);
