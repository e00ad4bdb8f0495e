/* The rules of a single move, on a board packed for speed. The rest of core/nardy builds on this;
 * nothing outside it should. */
#pragma once

#include "core/nardy/board/roll.h"
#include "core/nardy/board/rules.h"

/* All that a play can change, so two plays are the same when these are equal. Four bits count my
 * checkers on each place, 0 to 15 in "low" and the rest in "high", whose top bits are the points
 * where a blot has been hit. */
typedef struct {
  guint64 low, high;
} ZaryOutcome;

enum {
  ZARY_OUTCOME_PLACES_PER_WORD = 16,
  ZARY_OUTCOME_HITS_SHIFT = 39,
};

/* The board in the middle of a play. */
typedef struct {
  ZaryOutcome outcome;
  ZaryPlaces occupied; /* by me; never the tray */
} ZaryState;

/* What stays fixed during a turn. To ask what would happen without a rule, change a copy. */
typedef struct {
  ZaryVariant variant;
  ZaryRules rules;
  ZaryState start;
  ZaryPlaces open;    /* points that I may land on */
  ZaryPlaces opposed; /* points where the opponent stands */
  ZaryPlaces blots;
  gboolean bar_first;
  ZaryPlaces block_zone; /* empty where no forbidden block fits */

  ZaryRoll roll;
  int head_floor; /* how many checkers must stay on point 24 */
} ZaryMover;

/* One checker on each place. */
extern const ZaryOutcome zary_outcome_units[ZARY_N_PLACES];

/* Give it a roll before moving. */
ZaryMover zary_mover_of (const ZaryPosition *position, ZaryRules rules);
void zary_mover_set_roll (ZaryMover *self, ZaryRoll roll);

static inline int zary_outcome_count (ZaryOutcome self, int place)
{
  guint64 word = place < ZARY_OUTCOME_PLACES_PER_WORD ? self.low : self.high;
  return (int) (word >> (4 * ((guint) place % ZARY_OUTCOME_PLACES_PER_WORD))) & 0xF;
}

static inline ZaryPlaces zary_outcome_get_hits (ZaryOutcome self)
{
  return (ZaryPlaces) (self.high >> ZARY_OUTCOME_HITS_SHIFT) & ZARY_ALL_POINTS;
}

static inline gboolean zary_outcome_equal (ZaryOutcome self, ZaryOutcome other)
{
  return self.low == other.low && self.high == other.high;
}

/* The board after the play from @position that ends in @self, in the same numbering. */
static inline ZaryPosition zary_outcome_apply (ZaryOutcome self, const ZaryPosition *position)
{
  ZaryPosition after = *position;

#pragma GCC unroll 26
  for (int place = 0; place < ZARY_N_PLACES; place++)
    after.checkers[ZARY_SIDE_ME][place] = (guint8) zary_outcome_count (self, place);
  for (ZaryPlaces hits = zary_outcome_get_hits (self); hits != 0; hits &= hits - 1) {
    after.checkers[ZARY_SIDE_OPP][zary_places_lowest (hits)]--;
    after.checkers[ZARY_SIDE_OPP][ZARY_PLACE_BAR]++;
  }
  return after;
}

static inline int zary_move_get_landing (int from, int die)
{
  return MAX (from - die, ZARY_PLACE_OFF);
}

/* The places from which @die can move a checker, the block rule aside. */
static inline ZaryPlaces zary_mover_get_sources (const ZaryMover *self, ZaryState state, int die)
{
  ZaryPlaces ready = state.occupied;
  ZaryPlaces in_reach = self->open << die;

  if (self->bar_first && ready >= ZARY_PLACE_BIT (ZARY_PLACE_BAR))
    ready = ZARY_PLACE_BIT (ZARY_PLACE_BAR);
  if (self->head_floor > 0 && zary_outcome_count (state.outcome, ZARY_N_POINTS) <= self->head_floor)
    ready &= ~ZARY_PLACE_BIT (ZARY_N_POINTS);
  /* Once all are home, a die bears off from its own point, or from the highest if that is lower. */
  if (state.occupied < ZARY_PLACE_BIT (ZARY_N_HOME_POINTS + 1))
    in_reach |= ZARY_PLACE_BIT (MIN (die, zary_places_highest (state.occupied | 1)));
  return ready & in_reach;
}

static inline ZaryState zary_mover_step (const ZaryMover *self, ZaryState state, int from, int die)
{
  int to = zary_move_get_landing (from, die);
  ZaryPlaces landing = ZARY_PLACE_BIT (to) & ZARY_ALL_POINTS;
  ZaryPlaces vacated = (ZaryPlaces) (zary_outcome_count (state.outcome, from) == 1) << from;

  state.outcome.low += zary_outcome_units[to].low - zary_outcome_units[from].low;
  state.outcome.high += zary_outcome_units[to].high - zary_outcome_units[from].high;
  state.outcome.high |= (guint64) (self->blots & landing) << ZARY_OUTCOME_HITS_SHIFT;
  state.occupied = (state.occupied ^ vacated) | landing;
  return state;
}

/* Whether checkers of mine on @occupied form a forbidden block. */
static inline gboolean zary_mover_is_block (const ZaryMover *self, ZaryPlaces occupied)
{
  ZaryPlaces row = zary_long_turn_points (occupied & self->block_zone);
  ZaryPlaces threes = row & row >> 1 & row >> 2;
  return (threes & threes >> 3) != 0;
}

/* Those of @sources whose move leaves no forbidden block. */
static inline ZaryPlaces zary_mover_avoid_blocks (const ZaryMover *self, ZaryState state,
                                                  ZaryPlaces sources, int die)
{
  if (self->block_zone == 0 || !zary_mover_is_block (self, state.occupied | sources >> die))
    return sources;

  for (ZaryPlaces left = sources; left != 0; left &= left - 1) {
    int from = zary_places_lowest (left);
    if (zary_mover_is_block (self, zary_mover_step (self, state, from, die).occupied))
      sources &= ~ZARY_PLACE_BIT (from);
  }
  return sources;
}

/* The sources of a move that may be followed by another. */
static inline ZaryPlaces zary_mover_get_passing (const ZaryMover *self, ZaryState state, int die)
{
  ZaryPlaces sources = zary_mover_get_sources (self, state, die);
  if (self->rules.block == ZARY_BLOCK_RULE_END)
    return sources;
  return zary_mover_avoid_blocks (self, state, sources, die);
}

/* The sources of a move that may end the play. */
static inline ZaryPlaces zary_mover_get_ending (const ZaryMover *self, ZaryState state, int die)
{
  return zary_mover_avoid_blocks (self, state, zary_mover_get_sources (self, state, die), die);
}
