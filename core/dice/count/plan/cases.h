/* Conditioning: count the rest once for each value of something, and mix the results. */
#pragma once

#include "core/dice/count/plan/steps.h"

/* Counts the case in which that something is *@value; in a rehearsal, where it is NULL, any case.
 */
typedef ZaryPart (*ZaryCaseFunc) (ZaryPlan *plan, const gint64 *value, gconstpointer data);

/* Takes @cases. The results are those of @node, as for zary_plan_outline. */
ZaryPart zary_plan_mix (ZaryPlan *plan, ZaryPart cases, const ZaryDiceNode *node, ZaryCaseFunc func,
                        gconstpointer data);
