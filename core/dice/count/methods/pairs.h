/* Any operation on independent rolls, by trying every pair of their totals. A total that is not
 * whole stands as a number past all others, which @fractions, of width 2, can look up. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"
#include "core/dice/count/tally/tuples.h"
#include "core/dice/tree/evaluate.h"

gint64 zary_fraction_encode (ZaryTuples *fractions, ZaryFraction fraction);

/* @b is NULL for an operation on one roll. @result outlines the result. */
ZaryCost zary_pairs_estimate (const ZaryShape *a, const ZaryShape *b, const ZaryShape *result,
                              gboolean fractional);
ZaryTally *zary_pairs_count (const ZaryDiceNode *operation, const ZaryPart *a, const ZaryPart *b,
                             ZaryTuples *fractions, ZaryMeter *meter);
