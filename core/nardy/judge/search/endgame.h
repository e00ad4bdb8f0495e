/* The race solver's view of every play from a position where both sides are home. */
#pragma once

#include "core/base/work.h"
#include "core/nardy/board/position.h"
#include "core/nardy/judge/network/chances.h"

typedef struct ZaryEndgame ZaryEndgame;

/* @position passes zary_race_check. Can take a second, and fails only when cancelled. */
ZaryEndgame *zary_endgame_new (const ZaryPosition *position, ZaryWork *work, GError **error);
void zary_endgame_free (ZaryEndgame *self);

/* Otherwise each side plays for the fewest rolls, whatever the other does. */
gboolean zary_endgame_is_exact (const ZaryEndgame *self);
/* My chances once I have moved to @after, in the same numbering. */
ZaryChances zary_endgame_weigh (const ZaryEndgame *self, const ZaryPosition *after);
