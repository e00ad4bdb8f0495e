#include "core/nardy/moves/successors.h"

#include "core/nardy/moves/generate.h"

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
  for (int i = 0; i < outcomes.count; i++)
    g_array_index (successors, ZaryPosition, i) = zary_outcome_apply (outcomes.list[i], position);
  return successors;
}
