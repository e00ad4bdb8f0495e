/* Following the entries of one recorded game on a board, as far as they can be followed. */
#pragma once

#include "core/nardy/game/match.h"
#include "core/nardy/record/transcript.h"

/* Adds game @index of @transcript to @match, with a warning for each fault. @start is where the
 * checkers stand unless the game sets them up. */
void zary_replay_game (ZaryMatch *match, const ZaryTranscript *transcript, guint index,
                       const ZaryPosition *start);
