/* One die of a pool, from its faces to what it adds to the total. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"
#include "core/dice/tree/pool.h"

/* One throw, with its rerolls and floor. Always quick. */
ZaryTally *zary_die_throw (const ZaryPool *pool);
/* @die with each result replaced by its successes less its failures. */
ZaryTally *zary_die_score (const ZaryPool *pool, const ZaryTally *die);
/* The same for a die that is known only by its shape. */
ZaryShape zary_die_score_shape (const ZaryPool *pool, const ZaryShape *die);
