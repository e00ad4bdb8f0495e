/* Named rolls and the functions of pools. A name is first reduced to the joint distribution of just
 * what is asked of it, and the rest is then counted once for each of those cases. */
#pragma once

#include "core/dice/count/plan/steps.h"
#include "core/dice/tree/evaluate.h"

ZaryPart zary_plan_count_let (ZaryPlan *plan, const ZaryDiceNode *node);
/* For a CALL that rolls. */
ZaryPart zary_plan_count_call (ZaryPlan *plan, const ZaryDiceNode *node);

/* The value in the present case of a @node that does not roll; in a rehearsal, one in its range. */
ZaryFraction zary_plan_evaluate (ZaryPlan *plan, const ZaryDiceNode *node);
