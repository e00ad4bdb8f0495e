#include "core/nardy/review/turn-review.h"

#include "core/nardy/odds/grid.h"

static ZaryOpportunity count_opportunity (const ZaryDecision *decision, ZaryGoalKind kind,
                                          gboolean is_made)
{
  ZaryGrid grid;

  zary_grid_fill (&grid, &decision->position, decision->rules, &(ZaryGoal){ kind });
  return (ZaryOpportunity){ (guint8) grid.count,
                            grid.verdicts[zary_roll_get_index (decision->roll)].reason ==
                                ZARY_REASON_OK,
                            (guint8) is_made };
}

static void count_opportunities (ZaryTurnReview *self, const ZaryDecision *decision,
                                 const ZaryPosition *after)
{
  const ZaryPosition *before = &decision->position;

  if (zary_position_get_blots (before, ZARY_SIDE_OPP) != 0)
    self->hit = count_opportunity (decision, ZARY_GOAL_HIT,
                                   after->checkers[ZARY_SIDE_OPP][ZARY_PLACE_BAR] >
                                       before->checkers[ZARY_SIDE_OPP][ZARY_PLACE_BAR]);
  if (before->checkers[ZARY_SIDE_ME][ZARY_PLACE_BAR] > 0)
    self->entry = count_opportunity (decision, ZARY_GOAL_ENTER,
                                     after->checkers[ZARY_SIDE_ME][ZARY_PLACE_BAR] <
                                         before->checkers[ZARY_SIDE_ME][ZARY_PLACE_BAR]);
}

/* Luck needs all 21 rolls, so it is judged at depth 0. Its mean over them is 0 at any depth. */
static gboolean weigh_luck (ZaryTurnReview *self, const ZaryStudy *study, ZaryRoll roll,
                            const ZaryCrew *crew, GError **error)
{
  const ZaryCrew alone = { 1, crew->work, crew->from, crew->to };
  ZaryRankedPlay best[ZARY_N_ROLLS];

  if (!zary_study_rank_rolls (study, 0, &alone, best, error))
    return FALSE;
  self->luck = zary_rolls_get_luck (best, roll);
  self->win_before = 0;
  for (int index = 0; index < ZARY_N_ROLLS; index++) {
    double share = (double) zary_roll_get_cells (zary_roll_at (index)) / ZARY_N_CELLS;
    double luck = zary_rolls_get_luck (best, zary_roll_at (index));

    self->win_before += share * zary_chances_get_win (best[index].estimate.chances, 1);
    self->luck_variance += share * luck * luck;
  }
  return TRUE;
}

static gboolean weigh_play (ZaryTurnReview *self, const ZaryStudy *study, const ZaryTurn *turn,
                            int depth, const ZaryCrew *crew, GError **error)
{
  gboolean is_legal = turn->kind == ZARY_TURN_PLAYED;
  ZaryNamedPlays named = { is_legal, { turn->play.after } };
  g_autoptr (GArray) plays = zary_study_rank (study, turn->roll, depth, &named, crew, error);
  if (plays == NULL)
    return FALSE;

  const ZaryRankedPlay *best = &g_array_index (plays, ZaryRankedPlay, 0);
  const ZaryRankedPlay *made = is_legal ? zary_ranked_plays_find (plays, &turn->play.after) : best;

  self->is_decision = is_legal && plays->len > 1;
  self->loss = made->loss;
  self->grade = zary_grade_of (made->loss);
  if (self->grade == ZARY_GRADE_BEST)
    best = made;
  self->best = best->play.route;
  self->after = made->estimate;
  self->after_best = best->estimate;
  return TRUE;
}

gboolean zary_turn_review_compute (ZaryTurnReview *self, const ZaryTurn *turn, ZaryRules rules,
                                   int depth, const ZaryCrew *crew, GError **error)
{
  const ZaryDecision decision = { turn->board.position, rules, turn->roll };
  const ZaryJudge judge = zary_judge_of (decision.position.variant, rules, ZARY_SCORING_POINTS);
  const ZaryEstimate even = { .chances = { { 0.5 }, { 0.5 } }, .method = ZARY_METHOD_NETWORK };

  *self = (ZaryTurnReview){ .win_before = 0.5, .after = even, .after_best = even };
  /* Where neither side can ever move, there is nothing to judge. */
  if (!zary_study_check (&decision.position, rules, NULL))
    return TRUE;

  g_autoptr (ZaryStudy) study = zary_study_new (&judge, &decision.position, crew->work, error);
  if (turn->kind == ZARY_TURN_PLAYED)
    count_opportunities (self, &decision, &turn->play.after);
  return study != NULL && weigh_luck (self, study, turn->roll, crew, error) &&
         weigh_play (self, study, turn, depth, crew, error);
}
