/* Two independent rolls made into one. */
#pragma once

#include "core/dice/count/meter.h"
#include "core/dice/count/shape.h"

/* Their sum: a convolution, by whichever method is cheaper for these shapes. */
ZaryCost zary_convolve_estimate (const ZaryShape *a, const ZaryShape *b);
ZaryTally *zary_convolve (const ZaryPart *a, const ZaryPart *b, ZaryMeter *meter);

/* The higher of the two. */
ZaryCost zary_higher_estimate (const ZaryShape *a, const ZaryShape *b);
ZaryTally *zary_higher (const ZaryPart *a, const ZaryPart *b, ZaryMeter *meter);
