/* A question about a record of rolls. A short record is its text, in the field "record"; a long one
 * is its tallies (saved-tallies.h). Either may name its file in "source". */
#pragma once

#include "core/base/fields.h"
#include "core/base/work.h"
#include "core/fair/record/record.h"

#define ZARY_FAIR_MAX_FILE_MIB 64
/* The longest record that is kept as text, where it can be edited. */
#define ZARY_FAIR_MAX_TEXT_BYTES 32768

/* Adds to @question the record in @content, which is text in any encoding and may come from the
 * file @source. Only a long record is read here; mistakes in a short one wait for the answer. */
gboolean zary_fair_question_import (ZaryFields *question, GBytes *content, const char *source,
                                    ZaryWork *work, GError **error);
gboolean zary_fair_question_import_file (ZaryFields *question, GFile *file, ZaryWork *work,
                                         GError **error);

gboolean zary_fair_question_has_tallies (const ZaryFields *question);
/* Whether it is a short text, or nothing yet. */
gboolean zary_fair_question_is_editable (const ZaryFields *question);

/* The caller owns both results. */
ZaryFairRecord *zary_fair_question_read (const ZaryFields *question, ZaryWork *work,
                                         GError **error);
ZaryFields *zary_fair_question_normalize (const ZaryFields *question, GError **error);
