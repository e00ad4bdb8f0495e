/* Two independent rolls made into one. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"

/* Their sum: a convolution, by whichever method is cheaper for these shapes. @sum is its shape.
 * For like dice, zary_shape_repeat gives a far closer one than zary_shape_add. */
ZaryCost zary_convolve_estimate (const ZaryShape *a, const ZaryShape *b, const ZaryShape *sum);
ZaryTally *zary_convolve (const ZaryPart *a, const ZaryPart *b, const ZaryShape *sum,
                          ZaryMeter *meter);

/* The higher of the two. */
ZaryCost zary_higher_estimate (const ZaryShape *a, const ZaryShape *b);
ZaryTally *zary_higher (const ZaryPart *a, const ZaryPart *b, ZaryMeter *meter);
