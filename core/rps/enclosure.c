#include "core/rps/enclosure.h"

#include <math.h>

#include "core/number/exact.h"

void zary_enclosure_init (ZaryEnclosure *self, mpfr_prec_t precision)
{
  mpfr_inits2 (precision, self->low, self->high, NULL);
}

void zary_enclosure_clear (ZaryEnclosure *self)
{
  mpfr_clears (self->low, self->high, NULL);
}

/* A power of ten that is no larger than the last of the digits that must be right. */
static void find_last_place (mpq_ptr place, mpfr_srcptr value)
{
  long magnitude = lround (floor ((double) (mpfr_get_exp (value) - 1) * log10 (2)));
  long exponent = magnitude - ZARY_ENCLOSURE_DIGITS;

  mpq_set_ui (place, 1, 1);
  mpz_ui_pow_ui (exponent < 0 ? mpq_denref (place) : mpq_numref (place), 10, labs (exponent));
}

static void count_places (mpz_ptr count, mpfr_srcptr value, mpq_srcptr place, mpfr_rnd_t rounding)
{
  g_auto (ZaryRatio) quotient;
  mpq_init (quotient);
  mpfr_get_q (quotient, value);
  mpq_div (quotient, quotient, place);
  if (rounding == MPFR_RNDD)
    mpz_fdiv_q (count, mpq_numref (quotient), mpq_denref (quotient));
  else
    mpz_cdiv_q (count, mpq_numref (quotient), mpq_denref (quotient));
}

gboolean zary_enclosure_settle (const ZaryEnclosure *self, mpq_ptr stand_in)
{
  g_auto (ZaryRatio) place;
  mpq_init (place);
  g_auto (ZaryInt) below;
  mpz_init (below);
  g_auto (ZaryInt) above;
  mpz_init (above);

  find_last_place (place, self->low);
  count_places (below, self->low, place, MPFR_RNDD);
  count_places (above, self->high, place, MPFR_RNDU);
  mpz_sub_ui (above, above, 1);
  if (mpz_cmp (above, below) != 0)
    return FALSE;

  mpq_set_ui (stand_in, 1, 2);
  mpz_addmul_ui (mpq_numref (stand_in), below, 2);
  mpq_mul (stand_in, stand_in, place);
  return TRUE;
}
