/* Which rolls meet a goal, and why the others do not. Always quick enough for one frame. */
#pragma once

#include "core/nardy/board/rules.h"
#include "core/nardy/moves/route.h"
#include "core/nardy/odds/goal.h"

/* After the first two, in the order in which the rules are added back to free movement. */
typedef enum {
  ZARY_REASON_OK,
  ZARY_REASON_DICE, /* the roll cannot do it whatever the rules */
  ZARY_REASON_CLOSED,
  ZARY_REASON_BAR,
  ZARY_REASON_HEAD,
  ZARY_REASON_BLOCK,
  ZARY_REASON_BOTH_DICE,
  ZARY_REASON_LARGER_DIE,
} ZaryReason;

typedef struct {
  ZaryRoll roll;
  ZaryReason reason;
  int n_plays;
  int pips; /* the most that a legal play gains */
  /* If the roll succeeds, a legal route that does it; if a rule forbids it, the shortest route that
   * would have. It may have no steps. */
  ZaryRoute route;
  ZaryPlaces marks; /* what the reason is about, to mark on the board; may hold my bar */
} ZaryVerdict;

typedef struct {
  ZaryVerdict verdicts[ZARY_N_ROLLS];
  int count;      /* cells, of 36, that succeed */
  int open;       /* cells that the dice alone would allow */
  int total_pips; /* over all 36 cells, so progress is this divided by 36 */
} ZaryGrid;

void zary_grid_fill (ZaryGrid *self, const ZaryPosition *position, ZaryRules rules,
                     const ZaryGoal *goal);
/* The rolls that succeed. */
ZaryRolls zary_grid_get_successes (const ZaryGrid *self);

/* Whether the dice could do it and a rule says no. */
static inline gboolean zary_reason_is_rule (ZaryReason reason)
{
  return reason > ZARY_REASON_DICE;
}

/* "ok", "closed", "both-dice" and so on, for programs. */
const char *zary_reason_get_name (ZaryReason reason);
