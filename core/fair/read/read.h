/* Reads a record of rolls in any of the layouts that docs/fair.md describes. */
#pragma once

#include "core/base/work.h"
#include "core/fair/record/record.h"

/* @text is UTF-8 with "\n" line ends. A refusal names its line and points at its character. Time is
 * in proportion to the text, which is not copied. */
ZaryFairRecord *zary_fair_read_text (const char *text, ZaryWork *work, GError **error);
