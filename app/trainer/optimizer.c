#include "app/trainer/optimizer.h"

#include <math.h>

#include "core/nardy/judge/network/weights.h"

enum {
  WARM_UP_STEPS = 30,
};

static const float momentum_decay = 0.9F;
static const float power_decay = 0.998F;
static const float weight_decay = 0.01F;
/* A floor that keeps idle weights still, and clear of the slow denormal numbers. */
static const float least_slope = 1e-5F;

struct ZaryOptimizer {
  int n_rows, width;
  int n_steps;
  float *weights;
  float *gradient, *momentum, *power; /* shaped like the weights */
};

static float *new_table (const ZaryOptimizer *self)
{
  return g_aligned_alloc0 ((gsize) self->n_rows * self->width, sizeof (float), 64);
}

ZaryOptimizer *zary_optimizer_new (float *weights, int n_rows, int width)
{
  ZaryOptimizer *self = g_new0 (ZaryOptimizer, 1);

  self->n_rows = n_rows;
  self->width = width;
  self->weights = weights;
  self->gradient = new_table (self);
  self->momentum = new_table (self);
  self->power = new_table (self);
  return self;
}

void zary_optimizer_free (ZaryOptimizer *self)
{
  g_aligned_free (self->gradient);
  g_aligned_free (self->momentum);
  g_aligned_free (self->power);
  g_free (self);
}

ZARY_INLINE void add_block (const ZaryOptimizer *self, const ZaryTerms *inputs, gssize first,
                            int n_vectors, const float *slopes, float *input_slopes)
{
  ZaryLanes block[ZARY_BLOCK_WIDTH / ZARY_N_LANES];
  const gssize width = self->width;
  float *gradient = self->gradient + first;
  const float *weights = self->weights + first;

  for (int i = 0; i < n_vectors; i++)
    block[i] = ((const ZaryLanes *) (slopes + first))[i];
  for (int t = 0, count = inputs->count; t < count; t++) {
    const ZaryTerm term = inputs->list[t];
    ZaryLanes slope = { 0 };

    for (int i = 0; i < n_vectors; i++)
      ((ZaryLanes *) (gradient + term.row * width))[i] += term.factor * block[i];
    if (input_slopes == NULL || t == count - 1)
      continue;
    for (int i = 0; i < n_vectors; i++)
      slope += ((const ZaryLanes *) (weights + term.row * width))[i] * block[i];
    input_slopes[term.row] += zary_lanes_add_up (&slope);
  }
}

ZARY_VECTORIZED static void add (const ZaryOptimizer *self, const ZaryTerms *inputs,
                                 const float *slopes, float *input_slopes)
{
  if (self->width < ZARY_BLOCK_WIDTH)
    for (int first = 0; first < self->width; first += ZARY_N_LANES)
      add_block (self, inputs, first, 1, slopes, input_slopes);
  else
    for (int first = 0; first < self->width; first += ZARY_BLOCK_WIDTH)
      add_block (self, inputs, first, ZARY_BLOCK_WIDTH / ZARY_N_LANES, slopes, input_slopes);
}

void zary_optimizer_add (ZaryOptimizer *self, const ZaryTerms *inputs, const float *slopes,
                         float *input_slopes)
{
  if (input_slopes != NULL)
    memset (input_slopes, 0, sizeof (float) * (self->n_rows - 1));
  add (self, inputs, slopes, input_slopes);
}

ZARY_VECTORIZED static void descend (const ZaryOptimizer *self, float rate)
{
  float *restrict weights = self->weights;
  float *restrict gradient = self->gradient;
  float *restrict momentum = self->momentum;
  float *restrict power = self->power;
  const float unbias = 1 / (1 - powf (power_decay, (float) self->n_steps));

  for (int i = 0, count = self->n_rows * self->width; i < count; i++) {
    const float slope = gradient[i] + least_slope * least_slope;
    momentum[i] += (1 - momentum_decay) * (slope - momentum[i]);
    power[i] += (1 - power_decay) * (slope * slope + least_slope * least_slope - power[i]);
    gradient[i] = 0;

    const float step = momentum[i] / sqrtf (power[i] * unbias) + weight_decay * weights[i];
    weights[i] = CLAMP (weights[i] - rate * step, -ZARY_WEIGHT_LIMIT, ZARY_WEIGHT_LIMIT);
  }
}

void zary_optimizer_step (ZaryOptimizer *self, float rate)
{
  self->n_steps++;
  descend (self, rate * MIN (1, (float) self->n_steps / WARM_UP_STEPS));
}
