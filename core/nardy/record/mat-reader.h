/* The .mat form, in the dialects of backgammon programs and servers:
 *
 *    Game 1
 *    North : 0                 South : 0
 *     1)                       31: 8/5 6/5
 *     2) 65: 24/18 18/13       21: 13/11 6/5
 */
#pragma once

#include "core/base/work.h"
#include "core/nardy/record/transcript.h"

/* Looks only at the start of @text. */
gboolean zary_mat_recognize (const char *text);
/* Fails only when cancelled. @work may be NULL. */
gboolean zary_mat_read (ZaryTranscript *transcript, const char *text, ZaryWork *work,
                        GError **error);
