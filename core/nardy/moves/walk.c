#include "core/nardy/moves/walk.h"

typedef struct {
  const ZaryMover *mover;
  ZaryTrailFunc visit;
  gpointer data;
  int dice[ZARY_MAX_STEPS]; /* in the order of play */
} Walk;

static ZaryPlaces held_bit (const ZaryMover *mover, ZaryOutcome outcome, int place)
{
  gboolean held =
      zary_outcome_count (outcome, place) >= zary_variant_count_to_hold (mover->variant);
  return (ZaryPlaces) held << place & ZARY_ALL_POINTS;
}

ZaryTrail zary_trail_start (const ZaryMover *mover)
{
  ZaryTrail self = { .state = mover->start };
  for (int point = 1; point <= ZARY_N_POINTS; point++)
    self.held |= held_bit (mover, self.state.outcome, point);
  return self;
}

ZaryTrail zary_trail_extend (const ZaryTrail *trail, const ZaryMover *mover, int from, int die)
{
  int to = zary_move_get_landing (from, die);
  ZaryTrail next = *trail;

  next.route.steps[next.route.n_steps++] = (ZaryStep){
    .from = (guint8) from,
    .to = (guint8) to,
    .die = (guint8) die,
    .hits = (mover->blots & ~trail->landed & ZARY_PLACE_BIT (to)) != 0,
  };
  next.state = zary_mover_step (mover, trail->state, from, die);
  next.landed |= ZARY_PLACE_BIT (to);
  next.held &= ~ZARY_PLACE_BIT (from);
  next.held |=
      held_bit (mover, next.state.outcome, from) | held_bit (mover, next.state.outcome, to);
  return next;
}

static gboolean offer (const Walk *walk, const ZaryTrail *trail)
{
  return zary_mover_is_block (walk->mover, trail->state.occupied) ||
         walk->visit (trail, walk->data);
}

/* @tried holds the moves of a double that were already walked with this trail's last one after
 * them. */
static void walk_on (const Walk *walk, const ZaryTrail *trail, ZaryPlaces tried)
{
  const ZaryMover *mover = walk->mover;
  int die = walk->dice[trail->route.n_steps];
  ZaryPlaces sources = zary_mover_get_passing (mover, trail->state, die);

  for (ZaryPlaces left = sources & ~tried; left != 0;) {
    int from = zary_places_highest (left);
    ZaryPlaces behind = sources & ~zary_places_up_to (from);
    ZaryTrail next = zary_trail_extend (trail, mover, from, die);

    if (offer (walk, &next) && next.route.n_steps < zary_roll_get_moves (mover->roll))
      walk_on (walk, &next, zary_roll_is_double (mover->roll) ? behind : 0);
    left &= ~ZARY_PLACE_BIT (from);
  }
}

void zary_walk (const ZaryMover *mover, ZaryTrailFunc visit, gpointer data)
{
  ZaryRoll roll = mover->roll;
  const Walk high_first = { mover, visit, data, { roll.high, roll.low, roll.low, roll.low } };
  const Walk low_first = { mover, visit, data, { roll.low, roll.high } };
  ZaryTrail start = zary_trail_start (mover);

  if (!offer (&high_first, &start))
    return;
  walk_on (&high_first, &start, 0);
  if (!zary_roll_is_double (roll))
    walk_on (&low_first, &start, 0);
}
