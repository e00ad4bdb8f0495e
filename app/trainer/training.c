/* Every turn is weighed for all 21 rolls, so a position's target holds none of the dice's noise.
 * It is that mean plus a fading share of the surprises later in the game, as in TD(λ). A beginner
 * gains more from many games than from clean targets, so rough ones weigh only the roll thrown. */
#include "app/trainer/training.h"

#include <math.h>

#include "app/trainer/learner.h"
#include "app/trainer/set-up.h"

enum {
  MAX_TURNS = 300, /* a set-up can be a deadlock */
  REPLAYS = 4,
};

static const double lambda = 0.7;
static const double set_up_share = 0.2; /* of the positions */
static const double race_share = 0.4;   /* of the games that play their race out */
static const double choice_share = 0.5; /* of the turns, where every play is weighed */
/* A play that loses this much is e times less likely: for the sieve, and for trying it out. */
static const double temperature = 0.025;
static const double wild_temperature = 0.15;
static const double wild_share = 0.15;

typedef struct {
  ZaryPosition position;
  ZaryPhase phase;
  ZaryChances mean;   /* over the rolls, of the best play */
  ZaryChances played; /* of the play that was made */
  gboolean is_best;
} Step;

struct ZaryTraining {
  ZaryVariant variant;
  ZaryJudge judge;
  GRand *rand;
  ZaryLearner *learners[ZARY_N_PHASES];
  gint64 n_positions, n_from_set_ups;
  double sieve_loss;
  int n_choices;
};

ZaryTraining *zary_training_new (ZaryVariant variant, ZaryWeights *weights, GRand *rand)
{
  ZaryTraining *self = g_new0 (ZaryTraining, 1);

  self->variant = variant;
  self->judge.weights = weights;
  self->rand = rand;
  for (ZaryPhase phase = 0; phase < ZARY_N_PHASES; phase++)
    self->learners[phase] = zary_learner_new (&weights->phases[phase], rand);
  return self;
}

void zary_training_free (ZaryTraining *self)
{
  for (ZaryPhase phase = 0; phase < ZARY_N_PHASES; phase++)
    zary_learner_free (self->learners[phase]);
  g_free (self);
}

static gboolean happens (const ZaryTraining *self, double chance)
{
  return g_rand_double (self->rand) < chance;
}

static void share_out (const double *losses, int count, double scale, double *shares)
{
  double total = 0;

  for (int i = 0; i < count; i++)
    total += shares[i] = exp (-losses[i] / scale);
  for (int i = 0; i < count; i++)
    shares[i] /= total;
}

static int draw (const ZaryTraining *self, const double *shares, int count)
{
  double left = g_rand_double (self->rand);
  int index = 0;

  while (index < count - 1 && (left -= shares[index]) >= 0)
    index++;
  return index;
}

/* Weighs every play, teaches the sieve, and draws a play that may not be @best: the network must
 * also know the positions that it should avoid. */
static ZaryPick explore (ZaryTraining *self, ZaryPly *ply, ZaryRoll roll, ZaryPick best)
{
  ZaryOutcomes plays;
  double losses[ZARY_MAX_OUTCOMES];
  double shares[ZARY_MAX_OUTCOMES];
  double most = -G_MAXDOUBLE;

  zary_ply_list (ply, roll, &plays);
  if (plays.count < 2)
    return best;
  for (int i = 0; i < plays.count; i++) {
    losses[i] = zary_chances_get_equity (zary_ply_weigh (ply, plays.list[i]), ZARY_SCORING_POINTS);
    most = MAX (most, losses[i]);
  }
  for (int i = 0; i < plays.count; i++)
    losses[i] = most - losses[i];
  self->sieve_loss += most - zary_chances_get_equity (best.chances, ZARY_SCORING_POINTS);
  self->n_choices++;

  share_out (losses, plays.count, temperature, shares);
  zary_learner_add_choice (self->learners[zary_sketch_get_phase (&ply->sketch)], ply, &plays,
                           shares);
  if (happens (self, wild_share))
    share_out (losses, plays.count, wild_temperature, shares);

  const ZaryOutcome outcome = plays.list[draw (self, shares, plays.count)];
  return (ZaryPick){ outcome, zary_ply_weigh (ply, outcome) };
}

/* Records the turn from @position in @step, and passes @position to the other side. */
static void take_turn (ZaryTraining *self, gboolean is_rough, ZaryPosition *position, Step *step)
{
  ZaryPly ply;
  ZaryPick picks[ZARY_N_ROLLS];
  const ZaryRoll roll = zary_roll_throw (self->rand);

  ZaryPick *best = &picks[zary_roll_get_index (roll)];

  zary_ply_init (&ply, &self->judge, position);
  step->position = *position;
  step->phase = zary_sketch_get_phase (&ply.sketch);
  if (is_rough) {
    *best = zary_ply_pick (&ply, roll);
    step->mean = best->chances;
  } else {
    step->mean = zary_ply_pick_all (&ply, picks);
  }

  const gboolean explores = happens (self, is_rough ? choice_share / 4 : choice_share);
  const ZaryPick pick = explores ? explore (self, &ply, roll, *best) : *best;
  step->played = pick.chances;
  step->is_best = zary_outcome_equal (pick.outcome, best->outcome);
  *position = zary_ply_pass (&ply, pick.outcome);
}

static void learn_game (ZaryTraining *self, const Step *steps, int n_steps)
{
  ZaryChances target = { 0 };

  for (int i = n_steps - 1; i >= 0; i--) {
    const ZaryChances later = zary_chances_turn (target);

    target = steps[i].mean;
    if (i < n_steps - 1 && steps[i].is_best) {
      zary_chances_add (&target, later, lambda);
      zary_chances_add (&target, steps[i].played, -lambda);
    }
    zary_learner_add_position (self->learners[steps[i].phase], &steps[i].position, target);
  }
}

int zary_training_play (ZaryTraining *self, float rate, gboolean is_rough)
{
  const gboolean is_set_up =
      (double) self->n_from_set_ups < set_up_share * (double) self->n_positions;
  const gboolean plays_race = is_rough || happens (self, race_share);
  ZaryPosition position = is_set_up ? zary_set_up_deal (self->variant, self->rand)
                                    : zary_position_start (self->variant);
  Step steps[MAX_TURNS];
  int n_steps = 0;

  for (ZaryPhase phase = 0; phase < ZARY_N_PHASES; phase++)
    zary_learner_set_pace (self->learners[phase], (ZaryPace){ rate, is_rough ? 1 : REPLAYS });
  do
    take_turn (self, is_rough, &position, &steps[n_steps++]);
  while (n_steps < MAX_TURNS && zary_position_count_on_board (&position, ZARY_SIDE_OPP) > 0 &&
         (plays_race || steps[n_steps - 1].phase != ZARY_PHASE_RACE));

  learn_game (self, steps, n_steps);
  self->n_positions += n_steps;
  self->n_from_set_ups += is_set_up ? n_steps : 0;
  return n_steps;
}

char *zary_training_take_report (ZaryTraining *self)
{
  char *report = g_strdup_printf ("error: contact %.4f, few %.4f, race %.4f; the sieve loses %.4f",
                                  zary_learner_take_error (self->learners[ZARY_PHASE_CONTACT]),
                                  zary_learner_take_error (self->learners[ZARY_PHASE_FEW]),
                                  zary_learner_take_error (self->learners[ZARY_PHASE_RACE]),
                                  self->sieve_loss / MAX (self->n_choices, 1));

  self->sieve_loss = 0;
  self->n_choices = 0;
  return report;
}
