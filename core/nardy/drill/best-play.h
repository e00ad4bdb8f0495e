/* Rolls to find the best play of, from the judge's games against itself. */
#pragma once

#include "core/nardy/game/attempt.h"

/* One whose best play seems to lead the next by @least to @most points; if some games have none,
 * the nearest to that. */
ZaryDecision zary_best_play_deal (ZaryVariant variant, double least, double most, GRand *rand);
