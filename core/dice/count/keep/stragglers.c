#include "core/dice/count/keep/stragglers.h"

#include "core/number/exact.h"

void zary_stragglers_init (ZaryStragglers *self, mpz_srcptr face, mpz_srcptr others, guint most)
{
  self->dice = self->most = most;
  mpz_inits (self->ways, self->either, self->overflow, NULL);
  mpz_init_set (self->face, face);
  mpz_add (self->either, face, others);
  mpz_pow_ui (self->ways, self->either, most);
  mpz_pow_ui (self->overflow, others, most + 1);
}

void zary_stragglers_add_die (ZaryStragglers *self)
{
  mpz_mul (self->ways, self->ways, self->either);
  mpz_sub (self->ways, self->ways, self->overflow);
  self->dice++;
  mpz_mul (self->overflow, self->overflow, self->face);
  mpz_mul_ui (self->overflow, self->overflow, self->dice);
  mpz_divexact_ui (self->overflow, self->overflow, self->dice - self->most);
}

void zary_stragglers_clear (ZaryStragglers *self)
{
  mpz_clears (self->ways, self->face, self->either, self->overflow, NULL);
}

void zary_stragglers_count (mpz_ptr ways, mpz_srcptr face, mpz_srcptr others, guint most,
                            guint dice)
{
  g_auto (ZaryInt) term;
  mpz_init_set_ui (term, 1);
  mpz_set_ui (ways, 1);
  for (guint i = 1; i <= most; i++) {
    mpz_mul (term, term, others);
    mpz_mul_ui (term, term, dice - i + 1);
    mpz_divexact_ui (term, term, i);
    mpz_mul (ways, ways, face);
    mpz_add (ways, ways, term);
  }
  mpz_pow_ui (term, face, dice - most);
  mpz_mul (ways, ways, term);
}
