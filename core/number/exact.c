#include "core/number/exact.h"

#include <math.h>

void zary_ratio_set_quotient (mpq_ptr ratio, mpz_srcptr part, mpz_srcptr whole)
{
  g_return_if_fail (mpz_sgn (whole) != 0);
  mpq_set_num (ratio, part);
  mpq_set_den (ratio, whole);
  mpq_canonicalize (ratio);
}

double zary_int_log10 (mpz_srcptr value)
{
  long exponent = 0;
  const double mantissa = mpz_get_d_2exp (&exponent, value);
  return log10 (mantissa) + (double) exponent * log10 (2);
}
