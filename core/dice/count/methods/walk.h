/* The joint distribution of any features of any pool. */
#pragma once

#include "core/dice/count/methods/features.h"
#include "core/dice/count/methods/recurrence.h"

typedef struct {
  const ZaryFeature *features;
  guint count;
  /* Numbers their values, for the totals of the result. NULL for one feature, which is its own
   * total. */
  ZaryTuples *results;
  ZaryTuples *lists; /* for zary_feature_advance */
} ZaryWanted;

/* @kinds are the dice of @pool before they are scored. With "!" there is one kind, a single throw
 * with its tally. Sets only the length and the bits of @result. */
ZaryCost zary_walk_estimate (const ZaryPool *pool, const ZaryAddend *kinds, guint count,
                             const ZaryWanted *wanted, ZaryShape *result);
ZaryTally *zary_walk_count (const ZaryPool *pool, const ZaryAddend *kinds, guint count,
                            const ZaryWanted *wanted, ZaryMeter *meter);
