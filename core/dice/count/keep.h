/* The total of a pool that keeps some, but not all or none, of its dice. @die is one die before it
 * is scored. */
#pragma once

#include "core/dice/count/meter.h"
#include "core/dice/count/shape.h"
#include "core/dice/notation/pool.h"

ZaryShape zary_keep_get_shape (const ZaryPool *pool, const ZaryShape *die);

/* For any die, at a cost that grows with the cube of the number kept. */
ZaryCost zary_keep_estimate (const ZaryPool *pool, const ZaryShape *die);
ZaryTally *zary_keep (const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter);

/* With the square of it, for the highest or lowest of dice that are fair, or would be but for the
 * face that is dropped first. */
gboolean zary_keep_fair_applies (const ZaryPool *pool, const ZaryPart *die);
ZaryCost zary_keep_fair_estimate (const ZaryPool *pool, const ZaryShape *die);
ZaryTally *zary_keep_fair (const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter);
