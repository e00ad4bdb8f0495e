/* The higher of two independent rolls. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"

ZaryCost zary_higher_estimate (const ZaryShape *a, const ZaryShape *b);
ZaryTally *zary_higher (const ZaryPart *a, const ZaryPart *b, ZaryMeter *meter);
