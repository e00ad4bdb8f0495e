/* One die of a pool, whatever it is made of. */
#pragma once

#include "core/dice/count/plan/steps.h"

/* One throw of a die of the POOL @node, with its rerolls and floor. If it explodes, it has a tally
 * even in a rehearsal. @pool is a copy of the node's, in which the explosion is settled. */
ZaryPart zary_plan_count_throw (ZaryPlan *plan, const ZaryDiceNode *node, ZaryPool *pool);
/* Takes @throw, and returns the die as it is when dice are kept: after its explosions. */
ZaryPart zary_plan_explode (ZaryPlan *plan, const ZaryPool *pool, ZaryPart throw);
/* Takes such a @die, and returns what it adds to the total. */
ZaryPart zary_plan_score (ZaryPlan *plan, const ZaryPool *pool, ZaryPart die);
