/* Match records of any form: knowing one by its content, and reading what it says. */
#pragma once

#include "core/base/work.h"
#include "core/nardy/record/transcript.h"

/* Whether @text starts as a match record does, be it one that Zary reads or one that it can name.
 */
gboolean zary_record_recognize (const char *text);
/* The same for the first bytes of a file, which may be in a binary form. */
gboolean zary_record_recognize_bytes (GBytes *content);

/* The text of a file. A binary record is refused by its name. */
char *zary_record_decode (GBytes *content, GError **error);
/* Refuses what does not start as .mat or SGF, by its name if it has one. */
gboolean zary_record_check (const char *text, GError **error);
/* @work may be NULL. */
ZaryTranscript *zary_record_read (const char *text, ZaryWork *work, GError **error);
