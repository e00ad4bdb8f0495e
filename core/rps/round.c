#include "core/rps/round.h"

#include "core/number/exact.h"

static void count_ways (ZaryRpsRound *self, guint players)
{
  mpz_ptr one = self->ways[ZARY_RPS_ONE_SIGN];
  mpz_ptr two = self->ways[ZARY_RPS_TWO_SIGNS];
  mpz_ptr all = self->ways[ZARY_RPS_ALL_SIGNS];

  mpz_ui_pow_ui (self->total, 3, players);
  mpz_set_ui (one, 3);
  /* Each of three pairs of signs, shared out in any way that uses both. */
  mpz_ui_pow_ui (two, 2, players);
  mpz_sub_ui (two, two, 2);
  mpz_mul_ui (two, two, 3);
  mpz_sub (all, self->total, two);
  mpz_sub (all, all, one);
}

void zary_rps_round_init (ZaryRpsRound *self, guint players)
{
  g_assert (players >= 2);

  mpz_init (self->total);
  mpq_inits (self->draw, self->mean_rounds, NULL);
  for (guint i = 0; i < ZARY_RPS_OUTCOME_COUNT; i++) {
    mpz_init (self->ways[i]);
    mpq_init (self->chance[i]);
  }

  count_ways (self, players);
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
