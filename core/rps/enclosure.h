/* Two bounds around a positive number that is too costly to hold exactly. Whoever fills them rounds
 * every step outwards, and tries again with more precision while they are too far apart. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <mpfr.h>

#define ZARY_ENCLOSURE_FIRST_PRECISION 128
#define ZARY_ENCLOSURE_DIGITS 24

typedef struct {
  mpfr_t low, high;
} ZaryEnclosure;

void zary_enclosure_init (ZaryEnclosure *self, mpfr_prec_t precision);
void zary_enclosure_clear (ZaryEnclosure *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ZaryEnclosure, zary_enclosure_clear)

/* Sets @stand_in to a ratio that rounds just as the enclosed number does, to any length below
 * ZARY_ENCLOSURE_DIGITS: the middle of the two neighbouring decimals of that length that have both
 * bounds between them. FALSE if there are no such neighbours. The number itself must not be a
 * decimal that short, or no precision will do. */
gboolean zary_enclosure_settle (const ZaryEnclosure *self, mpq_ptr stand_in);
