/* The sum of many dice of a few kinds, in time proportional to the size of the answer. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"

typedef struct {
  ZaryPart die;
  guint copies; /* at least 1 */
} ZaryAddend;

ZaryShape zary_addends_get_shape (const ZaryAddend *addends, guint count);

ZaryCost zary_recurrence_estimate (const ZaryAddend *addends, guint count);
ZaryTally *zary_recurrence_count (const ZaryAddend *addends, guint count, ZaryMeter *meter);
