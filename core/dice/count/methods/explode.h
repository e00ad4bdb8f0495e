/* A die that explodes. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"
#include "core/dice/tree/pool.h"

/* A throw with all the throws that it sets off. With "!" these are separate dice, so each is scored
 * as it is added; with "!!" they are only added. The pool's depth is at least 1. */
ZaryCost zary_explode_estimate (const ZaryPool *pool, const ZaryTally *throw, ZaryShape *shape);
ZaryTally *zary_explode (const ZaryPool *pool, const ZaryTally *throw, ZaryMeter *meter);
