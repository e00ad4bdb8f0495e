#include "core/fair/stats/statistics.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>

#define PRECISION 128
/* Weights that agree to this many bits are equal, and ones this much smaller do not count. */
#define RELIABLE_BITS 90
/* 2 to this power is far below ZARY_FAIR_LEAST_P, even when many such weights are added up. */
#define NEGLIGIBLE_EXPONENT (-1100)

/* Keeps what is neither impossible nor certain from being rounded to either. */
static double keep_uncertain (double p)
{
  return CLAMP (p, ZARY_FAIR_LEAST_P, 1 - DBL_EPSILON);
}

double zary_fair_chi_square (const ZaryFairTally *tally)
{
  gint64 dice = 2 * (gint64) zary_fair_tally_count_rolls (tally);
  gint64 squares = 0;

  /* Σ (seen − expected)² / expected, kept in whole numbers until the one division. */
  for (guint face = 1; face <= ZARY_FAIR_FACES; face++) {
    gint64 excess = ZARY_FAIR_FACES * (gint64) zary_fair_tally_count_face (tally, face) - dice;
    squares += excess * excess;
  }
  return dice == 0 ? 0 : (double) squares / (double) (ZARY_FAIR_FACES * dice);
}

double zary_fair_chi_square_p (double chi_square)
{
  if (chi_square == 0)
    return 1;

  /* For five degrees of freedom the incomplete gamma function has this closed form. */
  double half = chi_square / 2;
  return keep_uncertain (erfc (sqrt (half)) +
                         2 * sqrt (half / G_PI) * (1 + chi_square / 3) * exp (-half));
}

/* A walk from the likeliest count of doubles, with each count's chance relative to that one. */
typedef struct {
  guint rolls;
  guint count;
  mpfr_t weight;
} Walk;

static void walk_restart (Walk *self)
{
  self->count = (self->rolls + 1) / ZARY_FAIR_FACES;
  mpfr_set_ui (self->weight, 1, MPFR_RNDN);
}

/* FALSE at either end. */
static gboolean walk_step (Walk *self, gboolean upwards)
{
  if (self->count == (upwards ? self->rolls : 0))
    return FALSE;

  guint lower = upwards ? self->count++ : --self->count;
  gulong gain = self->rolls - lower;
  gulong loss = (ZARY_FAIR_FACES - 1) * ((gulong) lower + 1);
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

double zary_fair_doubles_p (guint rolls, guint doubles)
{
  g_return_val_if_fail (doubles <= rolls, 1);

  Walk walk = { .rolls = rolls };
  mpfr_init2 (walk.weight, PRECISION);
  walk_restart (&walk);
  while (walk.count != doubles && mpfr_get_exp (walk.weight) > NEGLIGIBLE_EXPONENT)
    walk_step (&walk, doubles > walk.count);

  double p = walk.count == doubles ? share_no_likelier (&walk) : ZARY_FAIR_LEAST_P;
  mpfr_clear (walk.weight);
  return p;
}

double zary_fair_run_p (guint rolls, guint length)
{
  g_return_val_if_fail (length <= rolls, 1);
  if (length == 0)
    return 1;

  double run = pow (ZARY_FAIR_FACES, -(double) length);
  if (run * rolls < ZARY_FAIR_LEAST_P)
    return ZARY_FAIR_LEAST_P;

  /* The first such run ends at a roll if it follows one that is no double, and there was none in
   * the rolls before that. Only the last length + 1 chances are needed, so they go round a ring. */
  double fresh_run = run * (ZARY_FAIR_FACES - 1) / ZARY_FAIR_FACES;
  g_autofree double *earlier = g_new0 (double, length + 1);
  double chance = earlier[length] = run;

  for (guint roll = length + 1, slot = 0; roll <= rolls; roll++) {
    chance += (1 - earlier[slot]) * fresh_run;
    earlier[slot] = chance;
    slot = slot == length ? 0 : slot + 1;
  }
  return keep_uncertain (chance);
}
