/* The legal plays of one roll, for showing. */
#pragma once

#include "core/nardy/board/rules.h"
#include "core/nardy/moves/route.h"
#include "core/nardy/odds/goal.h"

typedef struct {
  ZaryRoute route;    /* one that meets the goal, if any of the play's routes does */
  ZaryPosition after; /* in the same numbering */
  gboolean meets_goal;
} ZaryPlay;

/* An array of ZaryPlay, one for each resulting position, those that meet @goal first. Empty when
 * the roll has no move. Quick enough for one frame. */
GArray *zary_plays_list (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                         const ZaryGoal *goal);
