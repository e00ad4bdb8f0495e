/* Whether a roll can do something and, if it cannot, the rule that stops it. */
#pragma once

#include "core/nardy/moves/walk.h"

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

/* What the roll is asked to do. */
typedef struct {
  gboolean (*is_met) (const ZaryTrail *trail, const ZaryMover *mover, gconstpointer data);
  gconstpointer data;
  ZaryPlaces target; /* the points that it is about, which get the blame first if closed */
} ZaryAim;

/* @mover is that of @position, with a roll. */
ZaryVerdict zary_verdict_find (const ZaryPosition *position, const ZaryMover *mover,
                               const ZaryAim *aim);

/* Whether the dice could do it and a rule says no. */
static inline gboolean zary_reason_is_rule (ZaryReason reason)
{
  return reason > ZARY_REASON_DICE;
}

/* "ok", "closed", "both-dice" and so on, for programs. */
const char *zary_reason_get_name (ZaryReason reason);
