/* The names of goals, and why a roll meets one or not. As in describe.h, the caller frees every
 * result that is not const. */
#pragma once

#include "core/nardy/odds/grid.h"

const char *zary_nardy_describe_goal_group (ZaryGoalGroup group); /* Dice only */
const char *zary_nardy_describe_goal_kind (ZaryGoalKind kind);    /* Land on a point */
char *zary_nardy_describe_goal (const ZaryGoal *goal);            /* Land on point 8 */
char *zary_nardy_ask_goal (const ZaryGoal *goal); /* With which rolls can you land on point 8? */

/* What makes the count misleading here: that the board meets the goal already, or that no roll can,
 * as in "You have no checker on the bar." Else NULL. */
char *zary_nardy_describe_goal_remark (const ZaryPosition *position, const ZaryGoal *goal);

/* A word or two for a legend or a table: "succeeds", "the dice cannot", "closed points". */
const char *zary_nardy_describe_reason (ZaryReason reason);
/* The rule that forbids @route, the notation of a move or a play, whatever the goal. */
char *zary_nardy_describe_rule (const ZaryVerdict *verdict, const char *route);
/* A sentence, without the roll: "Points 10 and 9 are both closed." */
char *zary_nardy_describe_verdict (const ZaryVerdict *verdict, const ZaryPosition *position,
                                   const ZaryGoal *goal);
/* Whether that sentence gives the verdict's route as a legal play. */
gboolean zary_nardy_verdict_quotes_play (const ZaryVerdict *verdict, const ZaryGoal *goal);
