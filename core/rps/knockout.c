/* If a round of n players leaves k of them with the chance P(n, k), and is decisive with the chance
 * p, the mean for n players is
 *
 *   E(n) = (1 + Σ P(n, k)·E(k)) / p,  summed over 0 < k < n, with E(1) = 0.
 *
 * The exact fractions soon run to many thousands of digits. But every term is positive, so rounding
 * each step one way gives a bound. */
#include "core/rps/knockout.h"

#include "core/number/exact.h"
#include "core/rps/enclosure.h"
#include "core/rps/round.h"

struct ZaryRpsKnockout {
  guint max_players;
  ZaryRpsSigns signs;
  mpq_t *means; /* by the number of players */
};

static void find_exact_mean (ZaryRpsKnockout *self, guint players)
{
  mpq_ptr mean = self->means[players];
  g_auto (ZaryRatio) term;
  mpq_init (term);
  g_auto (ZaryRpsRound) round;
  zary_rps_round_init (&round, players, self->signs);

  mpq_set_ui (mean, 1, 1);
  for (guint winners = 2; winners < players; winners++) {
    zary_rps_round_find_left (&round, winners, term);
    mpq_canonicalize (term);
    mpq_mul (term, term, self->means[winners]);
    mpq_add (mean, mean, term);
  }
  mpq_mul (mean, mean, round.mean_rounds);
}

/* The sign of weight w beats that of weight l in n!·(wᵏ / k!)·(lⁿ⁻ᵏ / (n − k)!) ways that leave k.
 */
typedef struct {
  mpfr_t losing[ZARY_RPS_SIGN_COUNT];  /* lᵏ / k! */
  mpfr_t winning[ZARY_RPS_SIGN_COUNT]; /* E(k)·wᵏ / k!, for the sign that beats this one */
} Factors;

/* One side of the recurrence, for one number of players at a time. */
typedef struct {
  ZaryRpsSigns signs;
  mpfr_rnd_t rounding;
  guint rows;
  Factors *factors; /* by k */
  mpfr_t term;
} Bound;

static void bound_init (Bound *self, const ZaryRpsKnockout *knockout, mpfr_prec_t precision,
                        mpfr_rnd_t rounding)
{
  self->signs = knockout->signs;
  self->rounding = rounding;
  self->rows = knockout->max_players + 1;
  self->factors = g_new (Factors, self->rows);
  mpfr_init2 (self->term, precision);
  for (guint k = 0; k < self->rows; k++) {
    for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++) {
      mpfr_ptr losing = self->factors[k].losing[sign];
      mpfr_inits2 (precision, losing, self->factors[k].winning[sign], NULL);
      mpfr_set_ui (losing, 1, rounding);
      if (k > 0) {
        mpfr_mul_ui (losing, self->factors[k - 1].losing[sign], self->signs.weights[sign],
                     rounding);
        mpfr_div_ui (losing, losing, k, rounding);
      }
    }
  }
}

static void bound_clear (Bound *self)
{
  for (guint k = 0; k < self->rows; k++)
    for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++)
      mpfr_clears (self->factors[k].losing[sign], self->factors[k].winning[sign], NULL);
  g_free (self->factors);
  mpfr_clear (self->term);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Bound, bound_clear)

/* Sets @sum to Σ E(k) times the ways to leave k. Equal signs give three equal terms. */
static void bound_sum_splits (Bound *self, guint players, mpfr_ptr sum)
{
  guint distinct =
      zary_rps_signs_equal (self->signs, ZARY_RPS_EQUAL_SIGNS) ? 1 : ZARY_RPS_SIGN_COUNT;

  mpfr_set_zero (sum, 1);
  for (guint winners = 2; winners < players; winners++) {
    for (guint sign = 0; sign < distinct; sign++) {
      mpfr_mul (self->term, self->factors[winners].winning[sign],
                self->factors[players - winners].losing[sign], self->rounding);
      mpfr_add (sum, sum, self->term, self->rounding);
    }
  }
  mpfr_mul_ui (sum, sum, ZARY_RPS_SIGN_COUNT / distinct, self->rounding);

  g_auto (ZaryInt) orders;
  mpz_init (orders);
  mpz_fac_ui (orders, players);
  mpfr_mul_z (sum, sum, orders, self->rounding);
}

/* Call it for 2, 3, 4... players in turn, with the ways of a @decisive round. */
static void bound_advance (Bound *self, guint players, mpz_srcptr decisive, mpfr_ptr mean)
{
  Factors *factors = &self->factors[players];

  bound_sum_splits (self, players, mean);
  mpfr_ui_pow_ui (self->term, zary_rps_signs_get_total (self->signs), players, self->rounding);
  mpfr_add (mean, mean, self->term, self->rounding);
  mpfr_div_z (mean, mean, decisive, self->rounding);
  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++)
    mpfr_mul (factors->winning[sign], factors->losing[(sign + 1) % ZARY_RPS_SIGN_COUNT], mean,
              self->rounding);
}

/* Sets @settled to whether @precision was enough. FALSE if cancelled. */
static gboolean find_means (ZaryRpsKnockout *self, mpfr_prec_t precision, gboolean *settled,
                            ZaryWork *work, GError **error)
{
  g_auto (Bound) low;
  bound_init (&low, self, precision, MPFR_RNDD);
  g_auto (Bound) high;
  bound_init (&high, self, precision, MPFR_RNDU);
  g_auto (ZaryEnclosure) mean;
  zary_enclosure_init (&mean, precision);
  g_auto (ZaryInt) decisive;
  mpz_init (decisive);

  *settled = TRUE;
  for (guint players = 2; players <= self->max_players && *settled; players++) {
    double share = (double) players / self->max_players;
    if (!zary_work_step (work, share * share, error))
      return FALSE;

    zary_rps_count_decisive (decisive, players, self->signs);
    bound_advance (&low, players, decisive, mean.low);
    bound_advance (&high, players, decisive, mean.high);
    if (players <= ZARY_RPS_KNOCKOUT_MAX_EXACT)
      find_exact_mean (self, players);
    else
      *settled = zary_enclosure_settle (&mean, self->means[players]);
  }
  return TRUE;
}

ZaryRpsKnockout *zary_rps_knockout_new (guint max_players, ZaryRpsSigns signs, ZaryWork *work,
                                        GError **error)
{
  g_autoptr (ZaryRpsKnockout) self = g_atomic_rc_box_new (ZaryRpsKnockout);
  self->max_players = max_players;
  self->signs = signs;
  self->means = g_new (mpq_t, max_players + 1);
  for (guint players = 0; players <= max_players; players++)
    mpq_init (self->means[players]);

  gboolean settled = FALSE;
  for (mpfr_prec_t precision = ZARY_ENCLOSURE_FIRST_PRECISION; !settled; precision *= 2)
    if (!find_means (self, precision, &settled, work, error))
      return NULL;
  return g_steal_pointer (&self);
}

ZaryRpsKnockout *zary_rps_knockout_ref (ZaryRpsKnockout *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void knockout_clear (gpointer data)
{
  ZaryRpsKnockout *self = data;
  for (guint players = 0; players <= self->max_players; players++)
    mpq_clear (self->means[players]);
  g_free (self->means);
}

void zary_rps_knockout_unref (ZaryRpsKnockout *self)
{
  g_atomic_rc_box_release_full (self, knockout_clear);
}

guint zary_rps_knockout_get_max_players (const ZaryRpsKnockout *self)
{
  return self->max_players;
}

mpq_srcptr zary_rps_knockout_get_mean (const ZaryRpsKnockout *self, guint players)
{
  g_assert (players <= self->max_players);
  return self->means[players];
}
