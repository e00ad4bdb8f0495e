/* The Smart Game Format, as GNU Backgammon writes it: a tree for each game, and in it a node for
 * each turn, such as ";W[31hefe]". */
#pragma once

#include "core/base/work.h"
#include "core/nardy/record/transcript.h"

gboolean zary_sgf_recognize (const char *text);
/* Refuses a game other than backgammon. @work may be NULL. */
gboolean zary_sgf_read (ZaryTranscript *transcript, const char *text, ZaryWork *work,
                        GError **error);
