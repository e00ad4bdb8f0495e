/* Breaks a roll into steps and chooses an algorithm for each. The same walk over the tree runs
 * twice: as a rehearsal on shapes alone, which gives the estimate, and then in earnest. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"
#include "core/dice/tree/node.h"

typedef struct {
  ZaryShape shape;
  ZaryCost cost;
  double result_bytes;
} ZaryEstimate;

/* Quick, however large the roll. */
ZaryEstimate zary_plan_estimate (const ZaryDiceNode *tree);
/* Only for a roll whose estimate is acceptable. NULL if the work is cancelled. */
ZaryTally *zary_plan_count (const ZaryDiceNode *tree, ZaryMeter *meter);
