/* Refusals that only the count can find, each with the roll that shows the cause. */
#pragma once

#include "core/dice/count/plan/steps.h"

typedef enum {
  ZARY_FAULT_ZERO_DIVISOR,
  ZARY_FAULT_NEGATIVE_COUNT,
  ZARY_FAULT_NO_FACES,
} ZaryFault;

/* These stop the count with a message that points at @node. A rehearsal ignores them. */

/* @node can have such a value in the present case. */
void zary_plan_refuse_value (ZaryPlan *plan, const ZaryDiceNode *node, ZaryFault fault);
/* Takes @message. */
void zary_plan_refuse (ZaryPlan *plan, const ZaryDiceNode *node, char *message);
