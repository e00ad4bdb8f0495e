/* GMP values that clear themselves: `g_auto (ZaryInt) n; mpz_init (n);`. Initialise one on the
 * line after its declaration, before anything can return. */
#pragma once

#include <glib.h>
#include <gmp.h>

typedef mpz_t ZaryInt;
typedef mpq_t ZaryRatio;

static inline void zary_int_clear (ZaryInt *value)
{
  mpz_clear (*value);
}

static inline void zary_ratio_clear (ZaryRatio *value)
{
  mpq_clear (*value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryInt, zary_int_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryRatio, zary_ratio_clear)

/* Sets @ratio to @part / @whole, reduced. */
void zary_ratio_set_quotient (mpq_ptr ratio, mpz_srcptr part, mpz_srcptr whole);
/* For drawing: the logarithm of a positive @value of any size. */
double zary_int_log10 (mpz_srcptr value);
