/* Chooses how each node of the tree is counted. */
#pragma once

#include "core/dice/count/plan/steps.h"

ZaryPart zary_plan_count_node (ZaryPlan *plan, const ZaryDiceNode *node);
