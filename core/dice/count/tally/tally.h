/* Totals with the number of ways to roll each, in the order appended; read as a polynomial, its
 * exponents and coefficients. A row's ways never change, so their digits are packed into shared
 * blocks rather than allocated one by one. */
#pragma once

#include <glib.h>
#include <gmp.h>

typedef struct {
  gint64 total;
  mpz_t ways;
} ZaryTallyRow;

typedef struct {
  ZaryTallyRow *rows; /* read-only */
  gsize length;
  gboolean mirrored; /* known to read the same from either end */

  /* private */
  gsize capacity;
  GPtrArray *blocks;
  mp_limb_t *spare;
  gsize spare_limbs, block_limbs;
} ZaryTally;

/* @capacity is only a hint. */
ZaryTally *zary_tally_new (gsize capacity);
void zary_tally_free (ZaryTally *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryTally, zary_tally_free)

/* Room for the digits to come, in one piece, which the system can supply in far fewer pages. */
void zary_tally_reserve (ZaryTally *self, gsize limbs);
void zary_tally_append (ZaryTally *self, gint64 total, mpz_srcptr ways);
void zary_tally_append_small (ZaryTally *self, gint64 total, long ways);
/* The rows are for the totals from 0, at least halfway to @length. Adds the rest as their mirror
 * image, without copying any digits. */
void zary_tally_mirror (ZaryTally *self, gsize length);
void zary_tally_drop_zeros (ZaryTally *self);
void zary_tally_reverse (ZaryTally *self);
void zary_tally_sum (const ZaryTally *self, mpz_ptr sum);
ZaryTally *zary_tally_copy (const ZaryTally *self);
/* A copy with the smallest whole ways in the same proportion. */
ZaryTally *zary_tally_reduce (const ZaryTally *self);

/* The rest need rising totals. */

gint64 zary_tally_get_min (const ZaryTally *self);
gint64 zary_tally_get_max (const ZaryTally *self);
/* The first row whose total is at least @total; the length if there is none. */
gsize zary_tally_find (const ZaryTally *self, gint64 total);
/* NULL if there is no such row. */
mpz_srcptr zary_tally_look_up (const ZaryTally *self, gint64 total);
/* Turns each total into total × @factor + @offset, and keeps them rising and distinct. */
void zary_tally_transform (ZaryTally *self, gint64 factor, gint64 offset);
