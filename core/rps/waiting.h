/* How long the players wait for a decisive round. */
#pragma once

#include "core/rps/round.h"

/* Sets @chance to that of a decision within @rounds rounds, 1 − qʳ. Returns TRUE if it is the exact
 * fraction; where that would be too long, it is a stand-in with the same digits (enclosure.h). */
gboolean zary_rps_chance_within (mpq_ptr chance, const ZaryRpsRound *round, mpz_srcptr rounds);

/* Sets @rounds to the fewest whose chance of a decision reaches @confidence, above 0 and below 1.
 */
void zary_rps_rounds_needed (mpz_ptr rounds, const ZaryRpsRound *round, mpq_srcptr confidence);

/* The chance of a decision again, good enough for drawing. */
double zary_rps_sketch_within (const ZaryRpsRound *round, double rounds);
/* The mean rounds to a decision for any number of players, good enough for drawing. */
double zary_rps_sketch_mean_rounds (guint players, ZaryRpsSigns signs);
