/* Seeded games of Zary against itself, for the tests and the benchmark. */
#pragma once

#include "core/nardy/game/match.h"
#include "core/nardy/review/opponent.h"

/* From the start to the end, with the dice and the slips drawn from @rand. */
ZaryGame *game_by_self_play (ZaryVariant variant, ZaryStrength white, ZaryStrength black,
                             GRand *rand);
