/* The fast generator: the outcome of each legal play of a roll, once. */
#pragma once

#include "core/nardy/moves/mover.h"
#include "core/nardy/moves/route.h"

enum {
  /* The ways to share four moves among 15 checkers. */
  ZARY_MAX_OUTCOMES = 3060,
};

/* Nearly 50 kB, so fill one again rather than copy or clear it. */
typedef struct {
  int count;
  int n_moves;  /* that every legal play has */
  int only_die; /* that a play of one move must use; else 0 */
  ZaryOutcome list[ZARY_MAX_OUTCOMES];
} ZaryOutcomes;

void zary_outcomes_generate (ZaryOutcomes *self, const ZaryMover *mover);

/* Whether a sequence from zary_walk is a legal play: as long as any, and with the right die. */
static inline gboolean zary_outcomes_allow (const ZaryOutcomes *self, const ZaryRoute *route)
{
  return route->n_steps == self->n_moves &&
         (self->only_die == 0 || route->steps[0].die == self->only_die);
}
