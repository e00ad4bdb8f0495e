/* Each play is produced in one order of its moves only, so there are no duplicates to remove. */
#include "core/nardy/moves/generate.h"

#include "core/nardy/moves/walk.h"

/* Adds the play that each of @sources completes. */
static inline void add_last_moves (ZaryOutcomes *self, const ZaryMover *mover, ZaryState state,
                                   ZaryPlaces sources, int die)
{
  int count = self->count;
  for (; sources != 0; sources &= sources - 1)
    self->list[count++] = zary_mover_step (mover, state, zary_places_lowest (sources), die).outcome;
  self->count = count;
}

/* Adds the plays of @n_moves more moves of a double, none of them from behind @rearmost. Taking the
 * moves from the rear forwards loses no play: a checker arrives before it moves on, enters before
 * others move, and comes home before others are borne off. */
static void add_repeats (ZaryOutcomes *self, const ZaryMover *mover, ZaryState state, int rearmost,
                         int n_moves)
{
  int die = mover->roll.high;
  ZaryPlaces sources = zary_mover_get_sources (mover, state, die) & zary_places_up_to (rearmost);

  for (; sources != 0; sources &= sources - 1) {
    int from = zary_places_lowest (sources);
    ZaryState next = zary_mover_step (mover, state, from, die);
    if (n_moves > 2)
      add_repeats (self, mover, next, from, n_moves - 1);
    else
      add_last_moves (self, mover, next,
                      zary_mover_get_ending (mover, next, die) & zary_places_up_to (from), die);
  }
}

static gboolean is_rear_first (const ZaryRoute *route)
{
  for (int i = 1; i < route->n_steps; i++)
    if (route->steps[i].from > route->steps[i - 1].from)
      return FALSE;
  return TRUE;
}

static gboolean contains (const ZaryOutcomes *self, ZaryOutcome outcome)
{
  for (int i = self->count - 1; i >= 0; i--)
    if (zary_outcome_equal (self->list[i], outcome))
      return TRUE;
  return FALSE;
}

/* Testing for a block after every move is the one rule that can force a double out of order, and
 * only such a sequence can repeat an earlier one. */
static gboolean add_if_longest (const ZaryTrail *trail, gpointer data)
{
  ZaryOutcomes *self = data;
  const ZaryRoute *route = &trail->route;

  if (route->n_steps > self->n_moves) {
    self->n_moves = route->n_steps;
    self->count = 0;
  }
  if (route->n_steps > 0 && route->n_steps == self->n_moves &&
      (is_rear_first (route) || !contains (self, trail->state.outcome)))
    self->list[self->count++] = trail->state.outcome;
  return TRUE;
}

static void add_double (ZaryOutcomes *self, const ZaryMover *mover)
{
  if (mover->block_zone != 0 && mover->rules.block == ZARY_BLOCK_RULE_MOVE) {
    zary_walk (mover, add_if_longest, self);
    return;
  }
  for (int n_moves = ZARY_MAX_STEPS; self->count == 0 && n_moves > 1; n_moves--) {
    add_repeats (self, mover, mover->start, ZARY_PLACE_BAR, n_moves);
    self->n_moves = n_moves;
  }
}

/* Adds the plays that move @first from one of @firsts, then @second from anywhere but @skipped.
 *
 * Two different pairs of moves can amount to one checker running both dice: it may stop at either
 * point on the way, or swap with a checker that stands there. Unless it hits at that stop, these
 * are one play, so @runs keeps the places whose run has been added. */
static inline void add_pairs (ZaryOutcomes *self, const ZaryMover *mover, ZaryPlaces firsts,
                              int first, int second, ZaryPlaces skipped, ZaryPlaces *runs)
{
  for (; firsts != 0; firsts &= firsts - 1) {
    int from = zary_places_lowest (firsts);
    ZaryState next = zary_mover_step (mover, mover->start, from, first);
    ZaryPlaces seconds = zary_mover_get_ending (mover, next, second) & ~skipped;
    ZaryPlaces runs_on = (seconds & ~mover->blots) << first & ZARY_PLACE_BIT (from);
    ZaryPlaces follows_up = seconds & ZARY_PLACE_BIT (from) << second;

    seconds &= ~((runs_on & *runs) >> first | (follows_up & *runs));
    *runs |= runs_on | follows_up;
    add_last_moves (self, mover, next, seconds, second);
  }
}

static void add_both_dice (ZaryOutcomes *self, const ZaryMover *mover)
{
  ZaryRoll roll = mover->roll;
  ZaryPlaces highs = zary_mover_get_passing (mover, mover->start, roll.high);
  ZaryPlaces lows = zary_mover_get_passing (mover, mover->start, roll.low);
  ZaryPlaces runs = 0;

  add_pairs (self, mover, highs, roll.high, roll.low, 0, &runs);
  /* The low die first adds only the high moves that it makes possible, and nothing at all when both
   * dice just bear off the rearmost checker. */
  if (mover->start.occupied > zary_places_up_to (roll.low))
    add_pairs (self, mover, lows, roll.low, roll.high, highs, &runs);
  self->n_moves = 2;
}

static void add_one_die (ZaryOutcomes *self, const ZaryMover *mover, int die)
{
  add_last_moves (self, mover, mover->start, zary_mover_get_ending (mover, mover->start, die), die);
  self->n_moves = self->count > 0 ? 1 : 0;
  self->only_die = self->count > 0 ? die : 0;
}

void zary_outcomes_generate (ZaryOutcomes *self, const ZaryMover *mover)
{
  self->count = 0;
  self->n_moves = 0;
  self->only_die = 0;

  if (zary_roll_is_double (mover->roll))
    add_double (self, mover);
  else
    add_both_dice (self, mover);
  if (self->count == 0)
    add_one_die (self, mover, mover->roll.high);
  if (self->count == 0)
    add_one_die (self, mover, mover->roll.low);
}
