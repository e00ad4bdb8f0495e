#include "core/nardy/odds/goal-plays.h"

#include "core/nardy/moves/plays.h"

typedef struct {
  const ZaryPosition *position;
  const ZaryMover *mover;
  const ZaryGoal *goal;
  GArray *plays;
} Listing;

static int count_on_bar (ZaryState state)
{
  return zary_outcome_count (state.outcome, ZARY_PLACE_BAR);
}

static gboolean bears_off_last (const ZaryTrail *self)
{
  return self->route.n_steps > 0 && self->state.occupied == 0;
}

gboolean zary_trail_meets (const ZaryTrail *self, const ZaryMover *mover, const ZaryGoal *goal)
{
  ZaryRoll roll = mover->roll;

  switch (goal->kind) {
  case ZARY_GOAL_HIT:
    return (self->landed & mover->blots) != 0;
  case ZARY_GOAL_HIT_ON:
    return (self->landed & mover->opposed & ZARY_PLACE_BIT (goal->number)) != 0;
  case ZARY_GOAL_HIT_TWO:
    return zary_places_count (self->landed & mover->blots) >= 2;
  case ZARY_GOAL_ENTER:
    return count_on_bar (self->state) < count_on_bar (mover->start);
  case ZARY_GOAL_ENTER_ALL:
    return count_on_bar (self->state) == 0 && count_on_bar (mover->start) > 0;
  case ZARY_GOAL_LAND:
    return (self->landed & ZARY_PLACE_BIT (goal->number)) != 0;
  case ZARY_GOAL_MAKE:
    return (self->held & ZARY_PLACE_BIT (goal->number)) != 0;
  case ZARY_GOAL_BLOCK:
    return zary_rows_find (mover->variant, self->held, goal->number) != 0;
  case ZARY_GOAL_FULL:
    return self->route.n_steps == zary_roll_get_moves (roll) || bears_off_last (self);
  case ZARY_GOAL_OFF:
    return (self->landed & ZARY_PLACE_BIT (ZARY_PLACE_OFF)) != 0;
  case ZARY_GOAL_OFF_ALL:
    return bears_off_last (self);
  case ZARY_GOAL_SHOWS:
    return ((goal->set >> roll.high | goal->set >> roll.low) & 1) != 0;
  case ZARY_GOAL_SUM:
    return roll.high + roll.low == goal->number;
  case ZARY_GOAL_DOUBLE:
    return zary_roll_is_double (roll);
  case ZARY_GOAL_ROLLS:
    return (goal->set & ZARY_ROLL_BIT (zary_roll_get_index (roll))) != 0;
  default:
    g_assert_not_reached ();
  }
}

gboolean zary_goal_is_met (const ZaryGoal *goal, const ZaryPosition *position)
{
  ZaryMover mover = zary_mover_of (position, (ZaryRules){ 0 });
  ZaryTrail start = zary_trail_start (&mover);

  return zary_goal_kind_get_info (goal->kind)->group != ZARY_GOAL_GROUP_DICE &&
         zary_trail_meets (&start, &mover, goal);
}

static void add_route (guint index, const ZaryTrail *trail, gpointer data)
{
  const Listing *listing = data;
  const ZaryRoute *route = &trail->route;
  gboolean meets_goal = zary_trail_meets (trail, listing->mover, listing->goal);

  if (index == listing->plays->len)
    g_array_set_size (listing->plays, index + 1);
  else if (!meets_goal || g_array_index (listing->plays, ZaryGoalPlay, index).meets_goal)
    return;
  g_array_index (listing->plays, ZaryGoalPlay, index) =
      (ZaryGoalPlay){ *route, zary_route_apply (route, listing->position, route->n_steps),
                      meets_goal };
}

static int compare_by_goal (gconstpointer a, gconstpointer b)
{
  return ((const ZaryGoalPlay *) b)->meets_goal - ((const ZaryGoalPlay *) a)->meets_goal;
}

GArray *zary_goal_plays_list (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll,
                              const ZaryGoal *goal)
{
  ZaryMover mover = zary_mover_of (position, rules);
  Listing listing = { position, &mover, goal, g_array_new (FALSE, FALSE, sizeof (ZaryGoalPlay)) };

  zary_mover_set_roll (&mover, roll);
  zary_plays_walk (&mover, add_route, &listing);
  g_array_sort (listing.plays, compare_by_goal);
  return listing.plays;
}
