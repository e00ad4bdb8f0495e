/* Writing a match as .mat, in the dialect of GNU Backgammon. */
#pragma once

#include "core/nardy/game/match.h"

#define ZARY_MAT_SUFFIX ".mat"

/* The same in every language. The caller frees it. */
char *zary_mat_write (const ZaryMatch *match);
