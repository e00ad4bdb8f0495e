/* Depth n: the mean, over the 36 rolls, of depth n − 1 after the play that depth 0 picks. */
#pragma once

#include "core/nardy/judge/search/crew.h"
#include "core/nardy/judge/search/ply.h"

/* Sets @chances to those of the player on roll in each of @positions, where both sides have
 * checkers. @depth is 1 or more. Fails only when cancelled. */
gboolean zary_look_ahead (const ZaryJudge *judge, const ZaryPosition *positions, int count,
                          int depth, const ZaryCrew *crew, ZaryChances *chances, GError **error);
