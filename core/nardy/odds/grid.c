#include "core/nardy/odds/grid.h"

#include "core/nardy/odds/goal-plays.h"

static gboolean meets_goal (const ZaryTrail *trail, const ZaryMover *mover, gconstpointer goal)
{
  return zary_trail_meets (trail, mover, goal);
}

static ZaryVerdict judge (const ZaryPosition *position, const ZaryMover *mover,
                          const ZaryGoal *goal)
{
  ZaryVerdict verdict = zary_verdict_find (
      position, mover, &(ZaryAim){ meets_goal, goal, zary_goal_get_target (goal) });

  /* The row that a play may not keep is marked too: all there is to mark when it has no steps. */
  if (goal->kind == ZARY_GOAL_BLOCK && verdict.reason >= ZARY_REASON_BOTH_DICE) {
    ZaryPosition after = zary_route_apply (&verdict.route, position, verdict.route.n_steps);
    verdict.marks |=
        zary_rows_find (after.variant, zary_position_get_held (&after, ZARY_SIDE_ME), goal->number);
  }
  return verdict;
}

void zary_grid_fill (ZaryGrid *self, const ZaryPosition *position, ZaryRules rules,
                     const ZaryGoal *goal)
{
  ZaryMover mover = zary_mover_of (position, rules);

  *self = (ZaryGrid){ 0 };
  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    zary_mover_set_roll (&mover, zary_roll_at (index));

    ZaryVerdict verdict = judge (position, &mover, goal);
    int cells = zary_roll_get_cells (verdict.roll);
    self->verdicts[index] = verdict;
    self->count += verdict.reason == ZARY_REASON_OK ? cells : 0;
    self->open += verdict.reason != ZARY_REASON_DICE ? cells : 0;
    self->total_pips += verdict.pips * cells;
  }
}

static gboolean is_in_reach (const ZaryGoal *goal, const ZaryPosition *position)
{
  ZaryGrid grid;

  if (!zary_goal_kind_suits (goal->kind, position->variant))
    return FALSE;
  zary_grid_fill (&grid, position, (ZaryRules){ 0 }, goal);
  return grid.open > 0 || zary_goal_kind_get_info (goal->kind)->group == ZARY_GOAL_GROUP_DICE;
}

static ZaryGoal find_invited_goal (const ZaryPosition *position)
{
  static const ZaryGoal goals[] = { { ZARY_GOAL_ENTER }, { ZARY_GOAL_HIT }, { ZARY_GOAL_OFF } };

  for (guint i = 0; i < G_N_ELEMENTS (goals); i++)
    if (is_in_reach (&goals[i], position))
      return goals[i];
  return (ZaryGoal){ ZARY_GOAL_FULL };
}

ZaryGoal zary_grid_follow_goal (const ZaryGoal *goal, const ZaryPosition *before,
                                const ZaryPosition *after)
{
  if (goal->kind != find_invited_goal (before).kind && is_in_reach (goal, after))
    return *goal;
  return find_invited_goal (after);
}

ZaryRolls zary_grid_get_successes (const ZaryGrid *self)
{
  ZaryRolls rolls = 0;
  for (int index = 0; index < ZARY_N_ROLLS; index++)
    if (self->verdicts[index].reason == ZARY_REASON_OK)
      rolls |= ZARY_ROLL_BIT (index);
  return rolls;
}
