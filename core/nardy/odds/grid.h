/* Which rolls meet a goal, and why the others do not. Always quick enough for one frame. */
#pragma once

#include "core/nardy/moves/verdict.h"
#include "core/nardy/odds/goal.h"

typedef struct {
  ZaryVerdict verdicts[ZARY_N_ROLLS];
  int count;      /* cells, of 36, that succeed */
  int open;       /* cells that the dice alone would allow */
  int total_pips; /* over all 36 cells, so progress is this divided by 36 */
} ZaryGrid;

void zary_grid_fill (ZaryGrid *self, const ZaryPosition *position, ZaryRules rules,
                     const ZaryGoal *goal);
/* What to ask once @after has replaced @before, where @goal was asked: the same if it was a special
 * choice that some roll could still meet, and otherwise what the new board invites. */
ZaryGoal zary_grid_follow_goal (const ZaryGoal *goal, const ZaryPosition *before,
                                const ZaryPosition *after);
/* The rolls that succeed. */
ZaryRolls zary_grid_get_successes (const ZaryGrid *self);
