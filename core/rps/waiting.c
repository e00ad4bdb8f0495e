#include "core/rps/waiting.h"

#include <math.h>

#include "core/number/exact.h"
#include "core/rps/enclosure.h"

/* The longest denominator that is still worth showing as a fraction. */
#define MAX_EXACT_BITS 2048

/* Bounds −ln (1 − @chance), which grows with @chance, from the side given by @rounding. */
static void bound_hazard (mpfr_ptr bound, mpq_srcptr chance, mpfr_rnd_t rounding)
{
  /* As ln (1 + odds) it loses no digits, whether the chance is near 0 or near 1. */
  g_auto (ZaryRatio) odds;
  mpq_init (odds);
  mpq_set (odds, chance);
  mpz_sub (mpq_denref (odds), mpq_denref (odds), mpq_numref (odds));

  mpfr_set_q (bound, odds, rounding);
  mpfr_log1p (bound, bound, rounding);
}

static void bound_within (mpfr_ptr bound, mpq_srcptr decisive, mpz_srcptr rounds,
                          mpfr_rnd_t rounding)
{
  bound_hazard (bound, decisive, rounding);
  mpfr_mul_z (bound, bound, rounds, rounding);
  /* −expm1 (−x) never forms qʳ, which can be too small even for MPFR. */
  mpfr_neg (bound, bound, rounding);
  mpfr_expm1 (bound, bound, rounding == MPFR_RNDD ? MPFR_RNDU : MPFR_RNDD);
  mpfr_neg (bound, bound, rounding);
}

static gboolean settle_within (mpq_ptr chance, mpq_srcptr decisive, mpz_srcptr rounds,
                               mpfr_prec_t precision)
{
  g_auto (ZaryEnclosure) within;
  zary_enclosure_init (&within, precision);
  bound_within (within.low, decisive, rounds, MPFR_RNDD);
  bound_within (within.high, decisive, rounds, MPFR_RNDU);
  return zary_enclosure_settle (&within, chance);
}

static void find_within_exactly (mpq_ptr chance, const ZaryRpsRound *round, gulong rounds)
{
  mpz_pow_ui (mpq_numref (chance), mpq_numref (round->draw), rounds);
  mpz_pow_ui (mpq_denref (chance), mpq_denref (round->draw), rounds);
  mpz_sub (mpq_numref (chance), mpq_denref (chance), mpq_numref (chance));
}

gboolean zary_rps_chance_within (mpq_ptr chance, const ZaryRpsRound *round, mpz_srcptr rounds)
{
  if (mpz_cmp_ui (rounds, MAX_EXACT_BITS / mpz_sizeinbase (mpq_denref (round->draw), 2)) <= 0) {
    find_within_exactly (chance, round, mpz_get_ui (rounds));
    return TRUE;
  }

  mpfr_prec_t precision = ZARY_ENCLOSURE_FIRST_PRECISION;
  while (!settle_within (chance, round->chance[ZARY_RPS_TWO_SIGNS], rounds, precision))
    precision *= 2;
  return FALSE;
}

/* No precision parts 1 − qʳ from a confidence that equals it, as with q = 1/2 and 75 %. */
static gboolean ties (const ZaryRpsRound *round, mpz_srcptr rounds, mpq_srcptr confidence)
{
  gsize most_rounds = mpz_sizeinbase (mpq_denref (confidence), 2) /
                      (mpz_sizeinbase (mpq_denref (round->draw), 2) - 1);
  if (mpz_cmp_ui (rounds, most_rounds) > 0)
    return FALSE;

  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  find_within_exactly (chance, round, mpz_get_ui (rounds));
  return mpq_equal (chance, confidence);
}

/* ln (1 − confidence) / ln q, rounded up. */
static gboolean settle_needed (mpz_ptr rounds, const ZaryRpsRound *round, mpq_srcptr confidence,
                               mpfr_prec_t precision)
{
  mpq_srcptr decisive = round->chance[ZARY_RPS_TWO_SIGNS];
  g_auto (ZaryEnclosure) each;
  zary_enclosure_init (&each, precision);
  g_auto (ZaryEnclosure) needed;
  zary_enclosure_init (&needed, precision);
  g_auto (ZaryInt) most;
  mpz_init (most);

  bound_hazard (each.low, decisive, MPFR_RNDD);
  bound_hazard (each.high, decisive, MPFR_RNDU);
  bound_hazard (needed.low, confidence, MPFR_RNDD);
  bound_hazard (needed.high, confidence, MPFR_RNDU);
  mpfr_div (needed.low, needed.low, each.high, MPFR_RNDD);
  mpfr_div (needed.high, needed.high, each.low, MPFR_RNDU);

  mpfr_get_z (rounds, needed.low, MPFR_RNDU);
  mpfr_get_z (most, needed.high, MPFR_RNDU);
  return mpz_cmp (rounds, most) == 0 || ties (round, rounds, confidence);
}

void zary_rps_rounds_needed (mpz_ptr rounds, const ZaryRpsRound *round, mpq_srcptr confidence)
{
  g_return_if_fail (mpq_sgn (confidence) > 0 && mpq_cmp_ui (confidence, 1, 1) < 0);

  mpfr_prec_t precision = ZARY_ENCLOSURE_FIRST_PRECISION;
  while (!settle_needed (rounds, round, confidence, precision))
    precision *= 2;
}

double zary_rps_sketch_within (const ZaryRpsRound *round, double rounds)
{
  return -expm1 (rounds * log1p (-mpq_get_d (round->chance[ZARY_RPS_TWO_SIGNS])));
}

double zary_rps_sketch_mean_rounds (guint players, ZaryRpsSigns signs)
{
  double total = zary_rps_signs_get_total (signs);
  double decisive = 0;

  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++) {
    guint pair = signs.weights[sign] + zary_rps_signs_get_beater (signs, sign);
    decisive += pow (pair / total, players) - 2 * pow (signs.weights[sign] / total, players);
  }
  return 1 / decisive;
}
