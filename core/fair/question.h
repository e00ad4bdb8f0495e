/* A question about a record of throws. A short record is its text, in the field "record", with the
 * user's choices (read/choices.h); a long one is its tallies (saved-tallies.h). Either may name its
 * file in "source". */
#pragma once

#include "core/base/work.h"
#include "core/fair/read/choices.h"
#include "core/fair/record/record.h"

#define ZARY_FAIR_MAX_FILE_MIB 64
/* The longest file that is opened as text, where it can be edited; and how far that may then grow.
 */
#define ZARY_FAIR_MAX_OPENED_BYTES (32 << 10)
#define ZARY_FAIR_MAX_EDITED_BYTES (256 << 10)

/* The text of a record in any encoding. */
char *zary_fair_decode (GBytes *content, GError **error);
/* Says that a text cannot grow any further. */
void zary_fair_refuse_longer_text (GError **error);
/* Reads @text, which may come from the file @source, and adds it to @question. */
gboolean zary_fair_question_import (ZaryFields *question, const char *text, const char *source,
                                    const ZaryFairChoices *choices, ZaryWork *work, GError **error);

/* Whether it is a text, or nothing yet. */
gboolean zary_fair_question_is_editable (const ZaryFields *question);

/* The caller owns both results. */
ZaryFairRecord *zary_fair_question_read (const ZaryFields *question, ZaryWork *work,
                                         GError **error);
/* A text is kept as it is, mistakes and all, for its owner to mend. */
ZaryFields *zary_fair_question_normalize (const ZaryFields *question, GError **error);
