/* Bearing off with no regard for the opponent. */
#pragma once

#include "core/base/work.h"
#include "core/nardy/board/position.h"

enum {
  ZARY_RACE_MAX_ROLLS = 32, /* more than any bear-off can take */
};

/* One side's bear-off when it plays for the fewest rolls on average. */
typedef struct {
  double mean_rolls;
  double wasted_pips;                 /* the pips that it rolls on average, less its pip count */
  double chance[ZARY_RACE_MAX_ROLLS]; /* of needing exactly that many rolls */
} ZaryBearoff;

/* One for each node of @graph, which is from zary_bearoff_graph_new. The caller frees them. Fails
 * only when cancelled. */
ZaryBearoff *zary_bearoff_solve_one_sided (const GArray *graph, ZaryWork *work, GError **error);
/* That of @side, which is home. The first call solves every position, in a tenth of a second, and
 * keeps them. Safe on any thread. */
const ZaryBearoff *zary_bearoff_look_up (const ZaryPosition *position, ZarySide side);
/* The chance that @first, who is on roll, needs no more rolls than @second; 0 or 1 only when
 * exactly so. */
double zary_bearoff_estimate_win (const ZaryBearoff *first, const ZaryBearoff *second);
