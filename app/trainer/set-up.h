/* Boards that a user might place and no game would reach. */
#pragma once

#include "core/nardy/board/position.h"

/* 2 to 15 checkers a side, each on any free point. */
ZaryPosition zary_set_up_scatter (ZaryVariant variant, GRand *rand);
/* Those, and also boards with stacks, full sides, the bar, or a side that is nearly home. */
ZaryPosition zary_set_up_deal (ZaryVariant variant, GRand *rand);
