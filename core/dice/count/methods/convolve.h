/* The sum of two independent rolls. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"

/* A convolution, by whichever method is cheaper for these shapes. @sum is its shape.
 * For like dice, zary_shape_repeat gives a far closer one than zary_shape_add. */
ZaryCost zary_convolve_estimate (const ZaryShape *a, const ZaryShape *b, const ZaryShape *sum);
ZaryTally *zary_convolve (const ZaryPart *a, const ZaryPart *b, const ZaryShape *sum,
                          ZaryMeter *meter);
