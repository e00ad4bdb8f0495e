/* Bearing off with no regard for the opponent. */
#pragma once

#include "core/base/work.h"

enum {
  ZARY_RACE_MAX_ROLLS = 32, /* more than any bear-off can take */
};

/* One side's bear-off when it plays for the fewest rolls on average. */
typedef struct {
  double mean_rolls;
  double wasted_pips;                 /* the pips that it rolls on average, less its pip count */
  double chance[ZARY_RACE_MAX_ROLLS]; /* of needing exactly that many rolls */
} ZaryBearoff;

/* @graph is from zary_bearoff_graph_new. Fails only when cancelled. */
gboolean zary_bearoff_solve_one_sided (const GArray *graph, ZaryBearoff *result, ZaryWork *work,
                                       GError **error);
