#include "core/dice/count/tally/packed.h"

static mp_limb_t *get_field (const ZaryPacked *self, gsize exponent)
{
  return self->limbs + exponent * self->width;
}

ZaryPacked zary_packed_new (gsize length, gsize width)
{
  return (ZaryPacked){ g_new0 (mp_limb_t, length * width), width };
}

void zary_packed_clear (ZaryPacked *self)
{
  g_free (self->limbs);
}

void zary_packed_add_at (ZaryPacked *self, gsize exponent, mpz_srcptr ways)
{
  g_assert (mpz_sgn (ways) >= 0 && mpz_size (ways) <= self->width);
  mp_limb_t *field = get_field (self, exponent);
  mpn_add (field, field, (mp_size_t) self->width, mpz_limbs_read (ways),
           (mp_size_t) mpz_size (ways));
}

void zary_packed_add_product (ZaryPacked *self, const ZaryPacked *other, gsize length, gsize shift,
                              mpz_srcptr factor)
{
  mp_size_t limbs = (mp_size_t) (length * self->width);
  for (mp_size_t i = 0; i < MIN ((mp_size_t) mpz_size (factor), limbs); i++)
    (mpz_sgn (factor) > 0 ? mpn_addmul_1 : mpn_submul_1) (get_field (self, shift) + i, other->limbs,
                                                          limbs - i, mpz_getlimbn (factor, i));
}

void zary_packed_accumulate (ZaryPacked *self, gsize length)
{
  for (gsize i = 1; i < length; i++)
    mpn_add_n (get_field (self, i), get_field (self, i), get_field (self, i - 1),
               (mp_size_t) self->width);
}

void zary_packed_reset (ZaryPacked *self, gsize length)
{
  mpn_zero (self->limbs, (mp_size_t) (length * self->width));
}

ZaryTally *zary_packed_to_tally (const ZaryPacked *self, gsize length)
{
  ZaryTally *tally = zary_tally_new (length);
  for (gsize i = 0; i < length; i++) {
    mpz_t ways;
    if (mpz_sgn (mpz_roinit_n (ways, get_field (self, i), (mp_size_t) self->width)) != 0)
      zary_tally_append (tally, (gint64) i, ways);
  }
  return tally;
}
