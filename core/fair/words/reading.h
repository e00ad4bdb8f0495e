/* What is said about how a record was read. The caller frees every string. */
#pragma once

#include "core/fair/record/record.h"

/* "One 20-sided die", "2d6, die by die" or "Total of 4dF". */
char *zary_fair_describe_dice (const ZaryFairDice *dice);
/* What was thrown, what was read and what was skipped, in a few lines. */
char *zary_fair_describe_reading (const ZaryFairRecord *record);
/* Stands in for a record that is too long to show. @source may be NULL. */
char *zary_fair_describe_long_record (const char *source);
