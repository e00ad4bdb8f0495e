/* A modest player, good enough to reach positions that look like real games. It is no adviser. */
#pragma once

#include "core/nardy/board/position.h"
#include "core/nardy/board/roll.h"

/* The board after its play of @roll, with the other side on roll. */
ZaryPosition zary_self_play_turn (const ZaryPosition *position, ZaryRoll roll, GRand *rand);
/* Plays a game against itself from the start. Returns an array of ZaryPosition: the board before
 * each turn, seen by the player on roll. */
GArray *zary_self_play (ZaryVariant variant, GRand *rand);
