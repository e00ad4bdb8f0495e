#include "app/trainer/learner.h"

#include <math.h>

#include "app/trainer/optimizer.h"

enum {
  MEMORY_SIZE = 1 << 19,
  BATCH_SIZE = 512,
  ACTIVE_UNITS = 48, /* of the first layer, on average: the rest cost the second nothing */
  CHOICES_PER_STEP = 256,
};

static const float mean_decay = 0.98F;
static const float sieve_haste = 2;
static const float least_restraint = 1e-6F;
/* The error is the cross-entropy of the results plus this times half the squared error in equity,
 * which is what decides between plays. */
static const double equity_weight = 3;

typedef enum {
  TABLE_CHECKERS,
  TABLE_CLUES,
  TABLE_SECOND,
  TABLE_THIRD,
  TABLE_RESULTS,
  TABLE_SIEVE,
  TABLE_SIEVE_SCORE,
  N_TABLES,
} TableId;

typedef struct {
  gsize first; /* among the network's weights */
  int n_rows, width;
  double spread; /* of its random weights */
} Table;

#define MEMBER(name) (((ZaryNetwork *) NULL)->name)
#define TABLE(name, spread)                                                                        \
  {                                                                                                \
    offsetof (ZaryNetwork, name) / sizeof (float), G_N_ELEMENTS (MEMBER (name)),                   \
        G_N_ELEMENTS (*MEMBER (name)), spread                                                      \
  }

static const Table tables[N_TABLES] = {
  TABLE (checkers, 0.2), TABLE (clues, 0.2), TABLE (second, 0.12),     TABLE (third, 0.3),
  TABLE (results, 0.1),  TABLE (sieve, 0.2), TABLE (sieve_score, 0.5),
};

typedef struct {
  ZaryPosition position;
  ZaryChances chances; /* of the side that has just moved */
} Example;

struct ZaryLearner {
  ZaryNetwork latest;
  ZaryNetwork *mean;
  ZaryOptimizer *optimizers[N_TABLES];
  GRand *rand;
  ZaryPace pace;
  float restraint; /* the slope added for each active unit, to keep them few */
  int n_active;

  Example *memory; /* a ring */
  gint64 n_positions, n_choices;
  double squared_error;
  int n_errors;
};

static float *get_weights (ZaryNetwork *network, TableId id)
{
  return (float *) network + tables[id].first;
}

void zary_network_randomize (ZaryNetwork *network, GRand *rand)
{
  for (TableId id = 0; id < N_TABLES; id++)
    for (int i = 0; i < tables[id].n_rows * tables[id].width; i++)
      get_weights (network, id)[i] =
          (float) (g_rand_double_range (rand, -1, 1) * tables[id].spread);
  for (int unit = 0; unit < ZARY_FIRST_WIDTH; unit++)
    network->checkers[ZARY_N_CHECKER_ROWS][unit] -= 0.8F; /* so that few start active */
}

ZaryLearner *zary_learner_new (ZaryNetwork *network, GRand *rand)
{
  ZaryLearner *self = g_aligned_alloc0 (1, sizeof (ZaryLearner), G_ALIGNOF (ZaryLearner));

  self->latest = *network;
  self->mean = network;
  self->rand = rand;
  self->restraint = least_restraint;
  self->memory = g_new (Example, MEMORY_SIZE);
  for (TableId id = 0; id < N_TABLES; id++)
    self->optimizers[id] =
        zary_optimizer_new (get_weights (&self->latest, id), tables[id].n_rows, tables[id].width);
  return self;
}

void zary_learner_free (ZaryLearner *self)
{
  for (TableId id = 0; id < N_TABLES; id++)
    zary_optimizer_free (self->optimizers[id]);
  g_free (self->memory);
  g_aligned_free (self);
}

void zary_learner_set_pace (ZaryLearner *self, ZaryPace pace)
{
  self->pace = pace;
}

static void step (ZaryLearner *self, TableId first, TableId last, float rate)
{
  for (TableId id = first; id <= last; id++) {
    const float *latest = get_weights (&self->latest, id);
    float *mean = get_weights (self->mean, id);

    zary_optimizer_step (self->optimizers[id], rate);
    for (int i = 0; i < tables[id].n_rows * tables[id].width; i++)
      mean[i] += (1 - mean_decay) * (latest[i] - mean[i]);
  }
}

static void find_result_slopes (ZaryChances said, ZaryChances right, float slopes[ZARY_N_LANES])
{
  const double equity = zary_chances_get_equity (said, ZARY_SCORING_POINTS);
  const double pull =
      equity_weight * (equity - zary_chances_get_equity (right, ZARY_SCORING_POINTS));

  /* A result that the network rules out has nothing to learn. */
  for (int i = 0; i < ZARY_MAX_POINTS; i++) {
    if (said.win[i] > 0)
      slopes[i] = (float) (said.win[i] * (1 + pull * (i + 1 - equity)) - right.win[i]);
    if (said.lose[i] > 0)
      slopes[ZARY_MAX_POINTS + i] =
          (float) (said.lose[i] * (1 - pull * (i + 1 + equity)) - right.lose[i]);
  }
}

static void learn_example (ZaryLearner *self, const Example *example)
{
  ZaryTerms rows;
  ZaryTrace trace;
  const ZarySketch sketch = zary_sketch_of (&example->position, ZARY_SIDE_OPP, &rows);
  const ZaryChances said = zary_network_weigh (&self->latest, &sketch, NULL, &rows, &trace);
  const ZaryTerms *inputs[] = { &rows, &trace.clues, &trace.second, &trace.third, &trace.results };
  float first[ZARY_FIRST_WIDTH];
  float second[ZARY_SECOND_WIDTH];
  float third[ZARY_THIRD_WIDTH];
  float results[ZARY_N_LANES] = { 0 };
  const float *slopes[] = { first, first, second, third, results };
  float *input_slopes[] = { NULL, NULL, first, second, third };

  find_result_slopes (said, example->chances, results);
  self->n_active += trace.second.count - 1;
  for (int id = TABLE_RESULTS; id >= TABLE_CHECKERS; id--) {
    for (int i = 0; id == TABLE_CLUES && i < trace.second.count - 1; i++)
      first[trace.second.list[i].row] += self->restraint;
    zary_optimizer_add (self->optimizers[id], inputs[id], slopes[id], input_slopes[id]);
  }
}

static void learn_batch (ZaryLearner *self)
{
  /* Early examples came from a much weaker player, so the memory grows with the run. */
  const gint32 n_recent = (gint32) MIN (MEMORY_SIZE, self->n_positions / 12);

  for (int i = 0; i < BATCH_SIZE; i++) {
    const gint64 index = self->n_positions - 1 - g_rand_int_range (self->rand, 0, n_recent);
    learn_example (self, &self->memory[index % MEMORY_SIZE]);
  }
  step (self, TABLE_CHECKERS, TABLE_RESULTS, self->pace.rate);

  const float excess = (float) self->n_active / (BATCH_SIZE * ACTIVE_UNITS);
  self->restraint = CLAMP (self->restraint * powf (excess, 0.05F), least_restraint, 1e-3F);
  self->n_active = 0;
}

static void note_error (ZaryLearner *self, const Example *example)
{
  ZaryTerms rows;
  ZaryTrace trace;
  const ZarySketch sketch = zary_sketch_of (&example->position, ZARY_SIDE_OPP, &rows);
  ZaryChances error = zary_network_weigh (self->mean, &sketch, NULL, &rows, &trace);

  zary_chances_add (&error, example->chances, -1);
  self->squared_error += pow (zary_chances_get_equity (error, ZARY_SCORING_POINTS), 2);
  self->n_errors++;
}

void zary_learner_add_position (ZaryLearner *self, const ZaryPosition *position,
                                ZaryChances chances)
{
  Example *example = &self->memory[self->n_positions++ % MEMORY_SIZE];

  *example = (Example){ *position, zary_chances_turn (chances) };
  if (self->n_positions % 8 == 0)
    note_error (self, example);
  if (self->n_positions % (BATCH_SIZE / self->pace.replays) == 0 &&
      self->n_positions >= 8L * BATCH_SIZE)
    learn_batch (self);
}

/* Adds the sieve's slopes for one play to its tables, but leaves those of the rows that all plays
 * share in @shared. */
static void blame_play (ZaryLearner *self, const ZarySieveSums *start, const ZaryTerms *changes,
                        float slope, float shared[ZARY_SIEVE_WIDTH])
{
  static const ZaryTerms constant = { 1, { { 0, 1 } } };
  float sums[ZARY_SIEVE_WIDTH];
  float slopes[ZARY_SIEVE_WIDTH];

  zary_layer_sum (sums, start->of, *self->latest.sieve, ZARY_SIEVE_WIDTH, changes);
  for (int i = 0; i < ZARY_SIEVE_WIDTH; i++) {
    slopes[i] = (float) (sums[i] > 0) * slope * self->latest.sieve_score[0][i];
    shared[i] += slopes[i];
    sums[i] = MAX (sums[i], 0) * slope;
  }
  zary_optimizer_add (self->optimizers[TABLE_SIEVE], changes, slopes, NULL);
  zary_optimizer_add (self->optimizers[TABLE_SIEVE_SCORE], &constant, sums, NULL);
}

void zary_learner_add_choice (ZaryLearner *self, const ZaryPly *ply, const ZaryOutcomes *plays,
                              const double *shares)
{
  ZarySieveSums start;
  ZaryTerms changes;
  double odds[ZARY_MAX_OUTCOMES];
  float shared[ZARY_SIEVE_WIDTH] = { 0 };
  double best = -G_MAXDOUBLE;
  double total = 0;

  zary_network_sum_sieve (&self->latest, &ply->rows, &start);
  for (int i = 0; i < plays->count; i++) {
    zary_sketch_list_changes (&ply->sketch, ply->mover.start.outcome, plays->list[i], &changes);
    odds[i] = zary_network_sift (&self->latest, &start, &changes);
    best = MAX (best, odds[i]);
  }
  for (int i = 0; i < plays->count; i++)
    total += odds[i] = exp (odds[i] - best);
  for (int i = 0; i < plays->count; i++) {
    const double slope = odds[i] / total - shares[i];
    if (fabs (slope) < 1e-3)
      continue;
    zary_sketch_list_changes (&ply->sketch, ply->mover.start.outcome, plays->list[i], &changes);
    blame_play (self, &start, &changes, (float) slope, shared);
  }
  zary_optimizer_add (self->optimizers[TABLE_SIEVE], &ply->rows, shared, NULL);

  if (++self->n_choices % CHOICES_PER_STEP == 0)
    step (self, TABLE_SIEVE, TABLE_SIEVE_SCORE, self->pace.rate * sieve_haste);
}

double zary_learner_take_error (ZaryLearner *self)
{
  const double error = sqrt (self->squared_error / MAX (self->n_errors, 1));

  self->squared_error = 0;
  self->n_errors = 0;
  return error;
}
