/* From what a record says to a match on the board. */
#pragma once

#include "core/base/work.h"
#include "core/nardy/game/match.h"
#include "core/nardy/record/transcript.h"

enum {
  ZARY_REPLAY_MAX_MIB = 16,
  ZARY_REPLAY_MAX_GAMES = 1000,
  ZARY_REPLAY_MAX_ENTRIES = 2000, /* in a game */
};

/* The variant that the record names, or else the one under which more of its first plays are legal.
 */
ZaryVariant zary_replay_find_variant (const ZaryTranscript *transcript);

/* Reads a record and follows its games. A faulty play gives a warning; only a record in an unknown
 * form, of a variant that Zary does not play or past the limits is refused. @work may be NULL. */
ZaryMatch *zary_replay_text (const char *text, ZaryWork *work, GError **error);
