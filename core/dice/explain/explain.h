/* How an answer is counted, with the user's own numbers, in the user's language. */
#pragma once

#include "core/dice/answer.h"
#include "core/dice/explain/steps.h"

/* An array of ZaryDiceStep that frees its steps: convolution, then inclusion–exclusion where that
 * applies. Without a condition it explains the likeliest total. Its cost is bounded: for a large
 * roll it shows the first terms and leaves the rest to "…". */
GPtrArray *zary_dice_explain (const ZaryDiceEntry *entry);
