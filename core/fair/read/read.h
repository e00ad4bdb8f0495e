/* Reads a record of throws in any of the layouts that docs/fair.md describes. The text is UTF-8
 * with "\n" line ends. Time is in proportion to it, and it is not copied. */
#pragma once

#include "core/base/work.h"
#include "core/fair/read/preview.h"

/* A refusal either asks for a choice, or names its line and points at its character. */
ZaryFairRecord *zary_fair_read_text (const char *text, const ZaryFairChoices *choices,
                                     ZaryWork *work, GError **error);

/* How the first lines are read. NULL only if @work is cancelled. */
ZaryFairPreview *zary_fair_read_preview (const char *text, const ZaryFairChoices *choices,
                                         ZaryWork *work, GError **error);
