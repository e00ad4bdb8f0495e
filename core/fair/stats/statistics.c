#include "core/fair/stats/statistics.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>

#define PRECISION 128
/* Weights that agree to this many bits are equal, and ones this much smaller do not count. */
#define RELIABLE_BITS 90
/* 2 to this power is far below ZARY_FAIR_LEAST_P, even when many such weights are added up. */
#define NEGLIGIBLE_EXPONENT (-1100)
/* Terms of a Poisson sum, beyond twice its mean, that still count. */
#define POISSON_MARGIN 30
/* Enough for the critical value and the noncentrality at a thousand degrees of freedom. */
#define HIGHEST_BIT 10
#define LOWEST_BIT (-14)

/* Keeps what is neither impossible nor certain from being rounded to either. */
static double keep_uncertain (double p)
{
  return CLAMP (p, ZARY_FAIR_LEAST_P, 1 - DBL_EPSILON);
}

/* The upper tail of χ² at a fixed point, which gains one term for every two degrees of freedom. */
typedef struct {
  double half;     /* of the point */
  double shape;    /* half of the degrees of freedom */
  double log_term; /* of the next gain: the terms themselves pass through the range of a double */
  double tail;
} Tail;

static void tail_add_freedom (Tail *self)
{
  self->tail += exp (self->log_term);
  self->shape++;
  self->log_term += log (self->half / self->shape);
}

static Tail make_tail (double chi_square, guint freedom)
{
  double half = chi_square / 2;
  Tail self = { .half = half, .log_term = -half };

  if (freedom % 2 == 1)
    self = (Tail){ half, 0.5, log (2 * sqrt (half / G_PI)) - half, erfc (sqrt (half)) };
  for (guint i = 0; i < freedom / 2; i++)
    tail_add_freedom (&self);
  return self;
}

double zary_fair_chi_square_p (double chi_square, guint freedom)
{
  if (chi_square == 0 || freedom == 0)
    return 1;
  return keep_uncertain (make_tail (chi_square, freedom).tail);
}

/* A noncentral χ² is a Poisson mixture of central ones, with ever more degrees of freedom. */
static double find_power (Tail tail, double noncentrality)
{
  double mean = noncentrality / 2;
  double log_weight = -mean;
  double power = 0;

  for (guint i = 1; i < 2 * mean + POISSON_MARGIN; i++) {
    power += exp (log_weight) * tail.tail;
    log_weight += log (mean / i);
    tail_add_freedom (&tail);
  }
  return power;
}

double zary_fair_find_noncentrality (guint freedom, double level, double power)
{
  /* Both values are found bit by bit, from the highest. */
  double critical = 0;
  for (int bit = HIGHEST_BIT; bit >= LOWEST_BIT; bit--)
    if (make_tail (critical + ldexp (1, bit), freedom).tail > level)
      critical += ldexp (1, bit);

  Tail tail = make_tail (critical, freedom);
  double noncentrality = 0;
  for (int bit = HIGHEST_BIT; bit >= LOWEST_BIT; bit--)
    if (find_power (tail, noncentrality + ldexp (1, bit)) < power)
      noncentrality += ldexp (1, bit);
  return noncentrality;
}

/* A walk from the likeliest count of doubles, with each count's chance relative to that one. */
typedef struct {
  guint sides;
  guint rolls;
  guint count;
  mpfr_t weight;
} Walk;

static void walk_restart (Walk *self)
{
  self->count = (self->rolls + 1) / self->sides;
  mpfr_set_ui (self->weight, 1, MPFR_RNDN);
}

/* FALSE at either end. */
static gboolean walk_step (Walk *self, gboolean upwards)
{
  if (self->count == (upwards ? self->rolls : 0))
    return FALSE;

  guint lower = upwards ? self->count++ : --self->count;
  gulong gain = self->rolls - lower;
  gulong loss = (self->sides - 1) * ((gulong) lower + 1);
  mpfr_mul_ui (self->weight, self->weight, upwards ? gain : loss, MPFR_RNDN);
  mpfr_div_ui (self->weight, self->weight, upwards ? loss : gain, MPFR_RNDN);
  return TRUE;
}

/* Adds each weight on one side to @likelier or to @rest, by how it compares with @limit. */
static void add_side (Walk *walk, gboolean upwards, mpfr_srcptr limit, mpfr_ptr likelier,
                      mpfr_ptr rest)
{
  walk_restart (walk);
  while (walk_step (walk, upwards) &&
         mpfr_get_exp (walk->weight) > mpfr_get_exp (limit) - RELIABLE_BITS) {
    mpfr_ptr sum = mpfr_greater_p (walk->weight, limit) ? likelier : rest;
    mpfr_add (sum, sum, walk->weight, MPFR_RNDN);
  }
}

/* The share of all weight that is no greater than where @walk stands. */
static double share_no_likelier (Walk *walk)
{
  mpfr_t limit;
  mpfr_t likelier;
  mpfr_t rest;
  mpfr_inits2 (PRECISION, limit, likelier, rest, NULL);

  mpfr_div_2ui (limit, walk->weight, RELIABLE_BITS, MPFR_RNDN);
  mpfr_add (limit, limit, walk->weight, MPFR_RNDN);

  double share = 1;
  if (mpfr_cmp_ui (limit, 1) < 0) {
    mpfr_set_ui (likelier, 1, MPFR_RNDN);
    mpfr_set_ui (rest, 0, MPFR_RNDN);
    add_side (walk, TRUE, limit, likelier, rest);
    add_side (walk, FALSE, limit, likelier, rest);
    mpfr_add (likelier, likelier, rest, MPFR_RNDN);
    mpfr_div (rest, rest, likelier, MPFR_RNDN);
    share = keep_uncertain (mpfr_get_d (rest, MPFR_RNDN));
  }
  mpfr_clears (limit, likelier, rest, NULL);
  return share;
}

double zary_fair_doubles_p (guint sides, guint rolls, guint doubles)
{
  g_return_val_if_fail (doubles <= rolls, 1);

  Walk walk = { .sides = sides, .rolls = rolls };
  mpfr_init2 (walk.weight, PRECISION);
  walk_restart (&walk);
  while (walk.count != doubles && mpfr_get_exp (walk.weight) > NEGLIGIBLE_EXPONENT)
    walk_step (&walk, doubles > walk.count);

  double p = walk.count == doubles ? share_no_likelier (&walk) : ZARY_FAIR_LEAST_P;
  mpfr_clear (walk.weight);
  return p;
}

double zary_fair_run_p (guint sides, guint rolls, guint length)
{
  g_return_val_if_fail (length <= rolls, 1);
  if (length == 0)
    return 1;

  double run = pow (sides, -(double) length);
  if (run * rolls < ZARY_FAIR_LEAST_P)
    return ZARY_FAIR_LEAST_P;

  /* The first such run ends at a roll if it follows one that is no double, and there was none in
   * the rolls before that. Only the last length + 1 chances are needed, so they go round a ring. */
  double fresh_run = run * (sides - 1) / sides;
  g_autofree double *earlier = g_new0 (double, length + 1);
  double chance = earlier[length] = run;

  for (guint roll = length + 1, slot = 0; roll <= rolls; roll++) {
    chance += (1 - earlier[slot]) * fresh_run;
    earlier[slot] = chance;
    slot = slot == length ? 0 : slot + 1;
  }
  return keep_uncertain (chance);
}
