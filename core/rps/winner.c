/* The number of players left is a Markov chain, and squaring its table doubles the rounds that a
 * step stands for. Every term is positive, so rounding down throughout bounds the chance of each
 * number of players from below. What the other numbers leave then bounds that of one from above. */
#include "core/rps/winner.h"

#include "core/number/exact.h"
#include "core/rps/enclosure.h"

/* Enough for the digits wanted, and for the loss of 10¹⁸ rounds. */
#define FIRST_PRECISION 256
#define MAX_EXACT_BITS 512
#define SPARE_BITS 64

/* A spread is a chance for each number of players, indexed by that number. */
typedef struct {
  guint players;
  mpfr_t **steps; /* from each number of players, the spread a step later */
  mpfr_t *spread; /* after the rounds played so far */
  mpfr_t sum, term;
} Chain;

static mpfr_t *spread_new (guint most, mpfr_prec_t precision)
{
  mpfr_t *spread = g_new (mpfr_t, most + 1);
  for (guint left = 1; left <= most; left++) {
    mpfr_init2 (spread[left], precision);
    mpfr_set_ui (spread[left], left == most, MPFR_RNDD);
  }
  return spread;
}

static void spread_free (mpfr_t *spread, guint most)
{
  for (guint left = 1; left <= most; left++)
    mpfr_clear (spread[left]);
  g_free (spread);
}

static void set_first_step (mpfr_t *step, guint players, ZaryRpsSigns signs)
{
  g_auto (ZaryRpsRound) round;
  zary_rps_round_init (&round, players, signs);
  g_auto (ZaryRatio) chance;
  mpq_init (chance);

  for (guint left = 1; left <= players; left++) {
    zary_rps_round_find_left (&round, left, chance);
    mpfr_set_q (step[left], chance, MPFR_RNDD);
  }
}

static void chain_init (Chain *self, const ZaryRpsRound *first, mpfr_prec_t precision)
{
  self->players = first->players;
  self->spread = spread_new (self->players, precision);
  self->steps = g_new (mpfr_t *, self->players + 1);
  mpfr_inits2 (precision, self->sum, self->term, NULL);
  for (guint from = 1; from <= self->players; from++) {
    self->steps[from] = spread_new (from, precision);
    if (from > 1)
      set_first_step (self->steps[from], from, first->signs);
  }
}

static void chain_clear (Chain *self)
{
  for (guint from = 1; from <= self->players; from++)
    spread_free (self->steps[from], from);
  g_free (self->steps);
  spread_free (self->spread, self->players);
  mpfr_clears (self->sum, self->term, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chain, chain_clear)

/* Players only drop out, so going up from one overwrites nothing that is still needed. */
static void take_step (Chain *self, mpfr_t *spread, guint most)
{
  for (guint left = 1; left <= most; left++) {
    mpfr_set_zero (self->sum, 1);
    for (guint from = left; from <= most; from++) {
      if (mpfr_zero_p (spread[from]) || mpfr_zero_p (self->steps[from][left]))
        continue;
      mpfr_mul (self->term, spread[from], self->steps[from][left], MPFR_RNDD);
      mpfr_add (self->sum, self->sum, self->term, MPFR_RNDD);
    }
    /* Zero is a lower bound too, and saves the work on groups that have long since split. */
    if (mpfr_cmp_ui_2exp (self->sum, 1, -mpfr_get_prec (self->sum)) < 0)
      mpfr_set_zero (self->sum, 1);
    mpfr_set (spread[left], self->sum, MPFR_RNDD);
  }
}

static void double_steps (Chain *self)
{
  for (guint from = self->players; from > 1; from--)
    take_step (self, self->steps[from], from);
}

static gboolean play (Chain *self, mpz_srcptr rounds, ZaryWork *work, GError **error)
{
  g_auto (ZaryInt) steps;
  mpz_init_set (steps, rounds);

  while (mpz_sgn (steps) > 0) {
    double rest = (double) mpz_sizeinbase (steps, 2) / (double) mpz_sizeinbase (rounds, 2);
    if (!zary_work_step (work, 1 - rest, error))
      return FALSE;

    /* Doubling costs as much as a step for every third player. */
    if (mpz_odd_p (steps) || mpz_cmp_ui (steps, self->players) < 0) {
      take_step (self, self->spread, self->players);
      mpz_sub_ui (steps, steps, 1);
    } else {
      double_steps (self);
      mpz_tdiv_q_2exp (steps, steps, 1);
    }
  }
  return TRUE;
}

static gboolean enclose (ZaryEnclosure *chance, const ZaryRpsRound *first, mpz_srcptr rounds,
                         ZaryWork *work, GError **error)
{
  g_auto (Chain) chain;
  chain_init (&chain, first, mpfr_get_prec (chance->low));
  if (!play (&chain, rounds, work, error))
    return FALSE;

  mpfr_set (chance->low, chain.spread[1], MPFR_RNDD);
  mpfr_set_ui (chance->high, 1, MPFR_RNDU);
  for (guint left = 2; left <= chain.players; left++)
    mpfr_sub (chance->high, chance->high, chain.spread[left], MPFR_RNDU);
  return TRUE;
}

/* The chance is a whole number of the ways to play every round in full, so close bounds give it. */
static gboolean find_exactly (mpq_ptr chance, const ZaryRpsRound *first, mpz_srcptr rounds,
                              ZaryWork *work, GError **error)
{
  mpz_ptr total = mpq_denref (chance);
  mpz_pow_ui (total, first->total, mpz_get_ui (rounds));

  g_auto (ZaryEnclosure) bounds;
  zary_enclosure_init (&bounds, (mpfr_prec_t) mpz_sizeinbase (total, 2) + SPARE_BITS);
  if (!enclose (&bounds, first, rounds, work, error))
    return FALSE;

  mpfr_mul_z (bounds.low, bounds.low, total, MPFR_RNDD);
  mpfr_get_z (mpq_numref (chance), bounds.low, MPFR_RNDU);
  mpq_canonicalize (chance);
  return TRUE;
}

gboolean zary_rps_chance_of_winner (mpq_ptr chance, gboolean *is_exact, const ZaryRpsRound *first,
                                    mpz_srcptr rounds, ZaryWork *work, GError **error)
{
  g_assert (first->players <= ZARY_RPS_WINNER_MAX_PLAYERS);

  /* One round is always exact, since it may give a short decimal that no enclosure settles. */
  *is_exact = mpz_cmp_ui (rounds, MAX (MAX_EXACT_BITS / mpz_sizeinbase (first->total, 2), 1)) <= 0;
  if (*is_exact)
    return find_exactly (chance, first, rounds, work, error);

  for (mpfr_prec_t precision = FIRST_PRECISION;; precision *= 2) {
    g_auto (ZaryEnclosure) bounds;
    zary_enclosure_init (&bounds, precision);
    if (!enclose (&bounds, first, rounds, work, error))
      return FALSE;
    if (!mpfr_zero_p (bounds.low) && zary_enclosure_settle (&bounds, chance))
      return TRUE;
  }
}
