#include "core/nardy/moves/successors.h"

#include "core/nardy/moves/generate.h"

/* Turns @position, from which the play starts, into its result. */
static void apply_outcome (ZaryPosition *position, ZaryOutcome outcome)
{
  guint8 *mine = position->checkers[ZARY_SIDE_ME];
  guint8 *theirs = position->checkers[ZARY_SIDE_OPP];

#pragma GCC unroll 26
  for (int place = 0; place < ZARY_N_PLACES; place++)
    mine[place] = (guint8) zary_outcome_count (outcome, place);
  for (ZaryPlaces hits = zary_outcome_get_hits (outcome); hits != 0; hits &= hits - 1) {
    theirs[zary_places_lowest (hits)]--;
    theirs[ZARY_PLACE_BAR]++;
  }
}

GArray *zary_successors_list (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll)
{
  ZaryMover mover = zary_mover_of (position, rules);
  ZaryOutcomes outcomes;

  zary_mover_set_roll (&mover, roll);
  zary_outcomes_generate (&outcomes, &mover);
  if (outcomes.count == 0)
    outcomes.list[outcomes.count++] = mover.start.outcome;

  GArray *successors = g_array_sized_new (FALSE, FALSE, sizeof (ZaryPosition), outcomes.count);
  g_array_set_size (successors, outcomes.count);
  for (int i = 0; i < outcomes.count; i++) {
    ZaryPosition *after = &g_array_index (successors, ZaryPosition, i);
    *after = *position;
    apply_outcome (after, outcomes.list[i]);
  }
  return successors;
}
