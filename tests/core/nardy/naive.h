/* The rules of nardy written in the most obvious way, sharing nothing with core/nardy but its plain
 * types: every sequence of moves is tried on a copy of the board. */
#pragma once

#include "core/nardy/odds/grid.h"

typedef struct {
  ZaryPosition after;
  ZaryRoute route;
} NaiveSequence;

/* An array of NaiveSequence: all that are allowed by the rules up to @last. With every rule, a roll
 * that has no move gives the empty sequence. */
GArray *naive_sequences (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                         ZaryReason last);
/* The set of positions that the legal plays end in. */
GHashTable *naive_plays (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll);

gboolean naive_meets (const NaiveSequence *sequence, const ZaryPosition *position, ZaryRoll roll,
                      const ZaryGoal *goal);
ZaryReason naive_reason (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                         const ZaryGoal *goal);
