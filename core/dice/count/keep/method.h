/* The total of a pool that keeps some, but not all or none, of its dice. @die is one die before it
 * is scored. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"
#include "core/dice/tree/pool.h"

typedef struct {
  gboolean (*applies) (const ZaryPool *pool);
  ZaryCost (*estimate) (const ZaryPool *pool, const ZaryShape *die);
  ZaryTally *(*count) (const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter);
} ZaryKeepMethod;

/* Of one scored die, and of the pool's total. */
ZaryShape zary_keep_get_scores (const ZaryPool *pool, const ZaryShape *die);
ZaryShape zary_keep_get_shape (const ZaryPool *pool, const ZaryShape *die);

/* The faces from the lowest, each with its score for a total. Neighbours that score alike are one.
 */
ZaryTally *zary_keep_list_faces (const ZaryPool *pool, const ZaryTally *die);
/* How many those can be. */
double zary_keep_estimate_faces (const ZaryPool *pool, const ZaryShape *die);
