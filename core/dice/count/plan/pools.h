/* Pools: by the methods for sums and for kept dice where one number is wanted that they can give,
 * and otherwise by the walk. */
#pragma once

#include "core/dice/count/methods/walk.h"
#include "core/dice/count/plan/terms.h"

/* Just the total. */
extern const ZaryWanted zary_total_wanted;

/* What is @wanted of the POOL @node. That is the value of @result, as for zary_plan_outline. */
ZaryPart zary_plan_count_pool (ZaryPlan *plan, const ZaryDiceNode *node, const ZaryDiceNode *result,
                               const ZaryWanted *wanted);
/* Adds its total, times @factor, to @terms. FALSE if it has to be counted on its own. */
gboolean zary_plan_collect_pool (ZaryPlan *plan, ZarySumTerms *terms, const ZaryDiceNode *node,
                                 gint64 factor);
