#include "core/rps/round.h"

#include "core/number/exact.h"

static void add_power (mpz_ptr sum, long factor, guint base, guint exponent)
{
  g_auto (ZaryInt) term;
  mpz_init (term);
  mpz_ui_pow_ui (term, base, exponent);
  mpz_mul_si (term, term, factor);
  mpz_add (sum, sum, term);
}

/* Each pair of signs, shared out in any way that uses both. A sign is in two pairs. */
void zary_rps_count_decisive (mpz_ptr ways, guint players, ZaryRpsSigns signs)
{
  mpz_set_ui (ways, 0);
  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++) {
    add_power (ways, 1, signs.weights[sign] + zary_rps_signs_get_beater (signs, sign), players);
    add_power (ways, -2, signs.weights[sign], players);
  }
}

static void count_ways (ZaryRpsRound *self)
{
  mpz_ptr one = self->ways[ZARY_RPS_ONE_SIGN];
  mpz_ptr two = self->ways[ZARY_RPS_TWO_SIGNS];
  mpz_ptr all = self->ways[ZARY_RPS_ALL_SIGNS];

  mpz_ui_pow_ui (self->total, zary_rps_signs_get_total (self->signs), self->players);
  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++)
    add_power (one, 1, self->signs.weights[sign], self->players);
  zary_rps_count_decisive (two, self->players, self->signs);
  mpz_sub (all, self->total, two);
  mpz_sub (all, all, one);
}

void zary_rps_round_init (ZaryRpsRound *self, guint players, ZaryRpsSigns signs)
{
  g_assert (players >= 2);

  self->players = players;
  self->signs = signs;
  mpz_init (self->total);
  mpq_inits (self->draw, self->mean_rounds, NULL);
  for (guint i = 0; i < ZARY_RPS_OUTCOME_COUNT; i++) {
    mpz_init (self->ways[i]);
    mpq_init (self->chance[i]);
  }

  count_ways (self);
  for (guint i = 0; i < ZARY_RPS_OUTCOME_COUNT; i++)
    zary_ratio_set_quotient (self->chance[i], self->ways[i], self->total);
  mpq_add (self->draw, self->chance[ZARY_RPS_ONE_SIGN], self->chance[ZARY_RPS_ALL_SIGNS]);
  mpq_inv (self->mean_rounds, self->chance[ZARY_RPS_TWO_SIGNS]);
}

void zary_rps_round_clear (ZaryRpsRound *self)
{
  mpz_clear (self->total);
  mpq_clears (self->draw, self->mean_rounds, NULL);
  for (guint i = 0; i < ZARY_RPS_OUTCOME_COUNT; i++) {
    mpz_clear (self->ways[i]);
    mpq_clear (self->chance[i]);
  }
}

void zary_rps_round_find_left (const ZaryRpsRound *self, guint left, mpq_ptr chance)
{
  g_assert (left >= 1 && left <= self->players);
  if (left == self->players) {
    mpq_set (chance, self->draw);
    return;
  }

  mpz_ptr ways = mpq_numref (chance);
  g_auto (ZaryInt) winners;
  mpz_init (winners);
  g_auto (ZaryInt) losers;
  mpz_init (losers);

  mpz_set_ui (ways, 0);
  for (guint sign = 0; sign < ZARY_RPS_SIGN_COUNT; sign++) {
    mpz_ui_pow_ui (winners, zary_rps_signs_get_beater (self->signs, sign), left);
    mpz_ui_pow_ui (losers, self->signs.weights[sign], self->players - left);
    mpz_addmul (ways, winners, losers);
  }
  mpz_bin_uiui (winners, self->players, left);
  mpz_mul (ways, ways, winners);
  mpz_set (mpq_denref (chance), self->total);
}
