#include "core/nardy/judge/search/ply.h"

enum {
  MOST_SIFTED = 6,
};

/* A play passes the sieve unless it is e to this power times less likely than the favourite. */
static const float sieve_margin = 2;

typedef struct {
  float score;
  int index;
} Sifted;

void zary_ply_init (ZaryPly *self, const ZaryJudge *judge, const ZaryPosition *position)
{
  self->judge = judge;
  self->position = *position;
  self->mover = zary_mover_of (position, judge->rules);
  self->sketch = zary_sketch_of (position, ZARY_SIDE_ME, &self->rows);
  self->sieve = &judge->weights->phases[zary_sketch_get_phase (&self->sketch)];
  zary_network_sum_sieve (self->sieve, &self->rows, &self->sieve_sums);
  memset (self->has_sums, 0, sizeof self->has_sums);
}

void zary_ply_list (ZaryPly *self, ZaryRoll roll, ZaryOutcomes *outcomes)
{
  zary_mover_set_roll (&self->mover, roll);
  zary_outcomes_generate (outcomes, &self->mover);
  if (outcomes->count == 0)
    outcomes->list[outcomes->count++] = self->mover.start.outcome;
}

static gboolean is_won (const ZarySketch *sketch)
{
  return sketch->moved.checkers[ZARY_PLACE_OFF] == ZARY_N_CHECKERS;
}

static ZaryChances score_win (const ZarySketch *sketch)
{
  ZaryChances chances = { 0 };
  chances.win[zary_sketch_get_stake (sketch, &sketch->next) - 1] = 1;
  return chances;
}

ZaryChances zary_ply_weigh (ZaryPly *self, ZaryOutcome outcome)
{
  ZarySketch after = self->sketch;
  ZaryTerms changes;
  ZaryTrace trace;

  zary_sketch_list_changes (&self->sketch, self->mover.start.outcome, outcome, &changes);
  zary_sketch_apply (&after, &changes);
  if (is_won (&after))
    return score_win (&after);

  const ZaryPhase phase = zary_sketch_get_phase (&after);
  const ZaryNetwork *network = &self->judge->weights->phases[phase];
  if (!self->has_sums[phase])
    zary_network_sum_first (network, &self->rows, &self->sums[phase]);
  self->has_sums[phase] = TRUE;
  return zary_network_weigh (network, &after, &self->sums[phase], &changes, &trace);
}

ZaryJudge zary_judge_of (ZaryVariant variant, ZaryRules rules, ZaryScoring scoring)
{
  return (ZaryJudge){ zary_weights_get (variant), rules, scoring };
}

ZaryChances zary_judge_weigh (const ZaryJudge *self, const ZaryPosition *after)
{
  ZaryTerms rows;
  ZaryTrace trace;
  const ZarySketch sketch = zary_sketch_of (after, ZARY_SIDE_ME, &rows);

  if (is_won (&sketch))
    return score_win (&sketch);
  return zary_network_weigh (&self->weights->phases[zary_sketch_get_phase (&sketch)], &sketch, NULL,
                             &rows, &trace);
}

static float sift (const ZaryPly *self, ZaryOutcome outcome)
{
  ZaryTerms changes;

  if (zary_outcome_count (outcome, ZARY_PLACE_OFF) == ZARY_N_CHECKERS)
    return G_MAXFLOAT;
  zary_sketch_list_changes (&self->sketch, self->mover.start.outcome, outcome, &changes);
  return zary_network_sift (self->sieve, &self->sieve_sums, &changes);
}

/* Fills @kept, the likeliest first, and returns how many there are. */
static int sift_all (const ZaryPly *self, const ZaryOutcomes *outcomes,
                     Sifted kept[MOST_SIFTED + 1])
{
  float scores[ZARY_MAX_OUTCOMES];
  float best = -G_MAXFLOAT;
  int count = 0;

  for (int i = 0; i < outcomes->count; i++) {
    scores[i] = outcomes->count > 1 ? sift (self, outcomes->list[i]) : 0;
    best = MAX (best, scores[i]);
  }
  for (int i = 0; i < outcomes->count; i++) {
    if (scores[i] < best - sieve_margin)
      continue;
    int place = count;
    for (; place > 0 && kept[place - 1].score < scores[i]; place--)
      kept[place] = kept[place - 1];
    kept[place] = (Sifted){ scores[i], i };
    count = MIN (count + 1, MOST_SIFTED);
  }
  return count;
}

ZaryPick zary_ply_pick (ZaryPly *self, ZaryRoll roll)
{
  ZaryOutcomes outcomes;
  Sifted kept[MOST_SIFTED + 1];
  ZaryPick best = { 0 };
  double best_equity = -G_MAXDOUBLE;

  zary_ply_list (self, roll, &outcomes);
  for (int i = 0, count = sift_all (self, &outcomes, kept); i < count; i++) {
    const ZaryOutcome outcome = outcomes.list[kept[i].index];
    const ZaryChances chances = zary_ply_weigh (self, outcome);
    const double equity = zary_chances_get_equity (chances, self->judge->scoring);

    if (equity > best_equity) {
      best = (ZaryPick){ outcome, chances };
      best_equity = equity;
    }
  }
  return best;
}

ZaryChances zary_ply_pick_all (ZaryPly *self, ZaryPick picks[ZARY_N_ROLLS])
{
  ZaryChances of_rolls[ZARY_N_ROLLS];

  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    picks[i] = zary_ply_pick (self, zary_roll_at (i));
    of_rolls[i] = picks[i].chances;
  }
  return zary_chances_over_rolls (of_rolls);
}

ZaryPosition zary_ply_pass (const ZaryPly *self, ZaryOutcome outcome)
{
  const ZaryPosition after = zary_outcome_apply (outcome, &self->position);
  return zary_position_turn (&after);
}
