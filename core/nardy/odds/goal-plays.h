/* The plays of one roll, seen from a goal. */
#pragma once

#include "core/nardy/moves/walk.h"
#include "core/nardy/odds/goal.h"

typedef struct {
  ZaryRoute route;    /* one that meets the goal, if any of the play's routes does */
  ZaryPosition after; /* in the same numbering */
  gboolean meets_goal;
} ZaryGoalPlay;

gboolean zary_trail_meets (const ZaryTrail *self, const ZaryMover *mover, const ZaryGoal *goal);
/* Whether the checkers do so before any move, as only a point or a block can. */
gboolean zary_goal_is_met (const ZaryGoal *goal, const ZaryPosition *position);

/* An array of ZaryGoalPlay, one for each resulting position, those that meet @goal first. Empty
 * when the roll has no move. Quick enough for one frame. */
GArray *zary_goal_plays_list (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                              const ZaryGoal *goal);
