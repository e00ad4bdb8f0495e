/* Of the 3ⁿ ways to play a round, 3·C(n, k) leave k winners, so the mean for n players is
 *
 *   E(n) = (3ⁿ⁻¹ + Σ C(n, k)·E(k)) / (2ⁿ − 2),  summed over 0 < k < n, with E(1) = 0.
 *
 * The exact fractions soon run to many thousands of digits. But every term is positive, so rounding
 * each step one way gives a bound. */
#include "core/rps/knockout.h"

#include "core/number/exact.h"
#include "core/rps/enclosure.h"

struct ZaryRpsKnockout {
  guint max_players;
  mpq_t *means; /* by the number of players */
};

static void find_exact_mean (ZaryRpsKnockout *self, guint players)
{
  mpq_ptr mean = self->means[players];
  g_auto (ZaryRatio) term;
  mpq_init (term);

  mpz_ui_pow_ui (mpq_numref (mean), 3, players - 1);
  for (guint winners = 2; winners < players; winners++) {
    mpq_set_ui (term, 1, 1);
    mpz_bin_uiui (mpq_numref (term), players, winners);
    mpq_mul (term, term, self->means[winners]);
    mpq_add (mean, mean, term);
  }
  mpq_set_ui (term, (1UL << players) - 2, 1);
  mpq_div (mean, mean, term);
}

/* One side of the recurrence, a row at a time. */
typedef struct {
  mpfr_rnd_t rounding;
  guint rows;
  mpfr_t *means;
  mpfr_t *binomials; /* the current row of Pascal's triangle */
} Bound;

static void bound_init (Bound *self, guint max_players, mpfr_prec_t precision, mpfr_rnd_t rounding)
{
  self->rounding = rounding;
  self->rows = max_players + 1;
  self->means = g_new (mpfr_t, self->rows);
  self->binomials = g_new (mpfr_t, self->rows);
  for (guint i = 0; i < self->rows; i++) {
    mpfr_inits2 (precision, self->means[i], self->binomials[i], NULL);
    mpfr_set_ui (self->means[i], 0, rounding);
    mpfr_set_ui (self->binomials[i], i <= 1, rounding);
  }
}

static void bound_clear (Bound *self)
{
  for (guint i = 0; i < self->rows; i++)
    mpfr_clears (self->means[i], self->binomials[i], NULL);
  g_free (self->means);
  g_free (self->binomials);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Bound, bound_clear)

/* Call it for 2, 3, 4... players in turn. */
static void bound_advance (Bound *self, guint players, mpfr_ptr result)
{
  mpfr_ptr mean = self->means[players];
  g_auto (ZaryInt) splits;
  mpz_init (splits);

  for (guint k = players; k > 0; k--)
    mpfr_add (self->binomials[k], self->binomials[k], self->binomials[k - 1], self->rounding);

  mpfr_ui_pow_ui (mean, 3, players - 1, self->rounding);
  for (guint winners = 2; winners < players; winners++) {
    mpfr_mul (result, self->binomials[winners], self->means[winners], self->rounding);
    mpfr_add (mean, mean, result, self->rounding);
  }
  mpz_ui_pow_ui (splits, 2, players);
  mpz_sub_ui (splits, splits, 2);
  mpfr_div_z (mean, mean, splits, self->rounding);
  mpfr_set (result, mean, self->rounding);
}

/* Sets @settled to whether @precision was enough. FALSE if cancelled. */
static gboolean find_means (ZaryRpsKnockout *self, mpfr_prec_t precision, gboolean *settled,
                            ZaryWork *work, GError **error)
{
  g_auto (Bound) low;
  bound_init (&low, self->max_players, precision, MPFR_RNDD);
  g_auto (Bound) high;
  bound_init (&high, self->max_players, precision, MPFR_RNDU);
  g_auto (ZaryEnclosure) mean;
  zary_enclosure_init (&mean, precision);

  *settled = TRUE;
  for (guint players = 2; players <= self->max_players && *settled; players++) {
    double share = (double) players / self->max_players;
    if (!zary_work_step (work, share * share, error))
      return FALSE;

    bound_advance (&low, players, mean.low);
    bound_advance (&high, players, mean.high);
    if (players <= ZARY_RPS_KNOCKOUT_MAX_EXACT)
      find_exact_mean (self, players);
    else
      *settled = zary_enclosure_settle (&mean, self->means[players]);
  }
  return TRUE;
}

ZaryRpsKnockout *zary_rps_knockout_new (guint max_players, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryRpsKnockout) self = g_atomic_rc_box_new (ZaryRpsKnockout);
  self->max_players = max_players;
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
