/* A polynomial whose coefficients lie side by side in fields of one width. As one long integer it
 * can be worked on by a single call of GMP, where short counts would each pay for their own. No
 * coefficient may be negative, or too long for its field. */
#pragma once

#include "core/dice/count/tally/tally.h"

typedef struct {
  mp_limb_t *limbs;
  gsize width; /* of a field, in limbs */
} ZaryPacked;

/* With @length coefficients, all 0. */
ZaryPacked zary_packed_new (gsize length, gsize width);
void zary_packed_clear (ZaryPacked *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryPacked, zary_packed_clear)

void zary_packed_add_at (ZaryPacked *self, gsize exponent, mpz_srcptr ways);
/* Adds the first @length terms of @other, times @factor·x^@shift. Coefficients may pass their
 * bounds in one such sum if they are back after others, all of which end at the same term. */
void zary_packed_add_product (ZaryPacked *self, const ZaryPacked *other, gsize length, gsize shift,
                              mpz_srcptr factor);
/* Turns the first @length terms into their running totals, or into 0. */
void zary_packed_accumulate (ZaryPacked *self, gsize length);
void zary_packed_reset (ZaryPacked *self, gsize length);

/* Those of the first @length terms that are not 0. */
ZaryTally *zary_packed_to_tally (const ZaryPacked *self, gsize length);
