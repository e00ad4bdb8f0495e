/* Teaches the two networks of one phase. */
#pragma once

#include "core/nardy/judge/search/ply.h"

typedef struct ZaryLearner ZaryLearner;

typedef struct {
  float rate;
  int replays; /* how often a position is learnt from, on average */
} ZaryPace;

/* Weights from which learning can start. */
void zary_network_randomize (ZaryNetwork *network, GRand *rand);

/* Starts from @network, and keeps it at a running mean of the weights, which plays better than any
 * one step does. @network and @rand outlive the learner. */
ZaryLearner *zary_learner_new (ZaryNetwork *network, GRand *rand);
void zary_learner_free (ZaryLearner *self);
void zary_learner_set_pace (ZaryLearner *self, ZaryPace pace);

/* That the player on roll in @position has about these @chances. */
void zary_learner_add_position (ZaryLearner *self, const ZaryPosition *position,
                                ZaryChances chances);
/* That the sieve should give @shares, which add up to 1, to these @plays of @ply. */
void zary_learner_add_choice (ZaryLearner *self, const ZaryPly *ply, const ZaryOutcomes *plays,
                              const double *shares);

/* The root mean square of the error in equity on the positions added since the last call. */
double zary_learner_take_error (ZaryLearner *self);
