/* Breaks a roll into steps, chooses a method for each, and counts it as far as an allowance goes.
 */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"
#include "core/dice/tree/node.h"

/* An allowance that nobody waits for, and one that never runs out. */
#define ZARY_PLAN_MOMENT ((ZaryCost){ 10e6, 8e6 })
#define ZARY_PLAN_UNLIMITED ((ZaryCost){ INFINITY, INFINITY })

typedef struct {
  ZaryShape shape;
  ZaryCost cost;
  double result_bytes;
  /* If not 0, the count has failed since its endless dice need this many extra rolls. */
  guint depth;
} ZaryPlanEstimate;

/* NULL if the cost passes @allowance, or with the meter's error set if the work is cancelled or the
 * roll makes no sense. What lies past the allowance is only estimated, which is always quick. */
ZaryTally *zary_plan_count (const ZaryDiceNode *tree, ZaryCost allowance, ZaryMeter *meter,
                            ZaryPlanEstimate *estimate);
/* Counts nothing. The shape is an upper bound, but only a guess for what goes case by case and for
 * rolls used as dice; there the allowance holds the count to its limits. */
ZaryPlanEstimate zary_plan_estimate (const ZaryDiceNode *tree);
