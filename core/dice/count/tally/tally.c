#include "core/dice/count/tally/tally.h"

#include <sys/mman.h>

#include "core/number/exact.h"

#define FIRST_ROWS 4
#define FIRST_BLOCK_LIMBS 32
#define LARGEST_BLOCK_LIMBS 8192
#define HUGE_PAGE_BYTES ((gsize) 2 << 20)

ZaryTally *zary_tally_new (gsize capacity)
{
  ZaryTally *self = g_new0 (ZaryTally, 1);
  self->capacity = MAX (capacity, FIRST_ROWS);
  self->rows = g_new (ZaryTallyRow, self->capacity);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  self->block_limbs = FIRST_BLOCK_LIMBS;
  return self;
}

void zary_tally_free (ZaryTally *self)
{
  g_ptr_array_unref (self->blocks);
  g_free (self->rows);
  g_free (self);
}

static ZaryTallyRow *add_row (ZaryTally *self, gint64 total)
{
  if (self->length == self->capacity) {
    self->capacity = MAX (self->capacity + self->capacity / 2, FIRST_ROWS);
    self->rows = g_renew (ZaryTallyRow, self->rows, self->capacity);
  }
  ZaryTallyRow *row = &self->rows[self->length++];
  row->total = total;
  self->mirrored = FALSE;
  return row;
}

void zary_tally_reserve (ZaryTally *self, gsize limbs)
{
  gsize bytes = limbs * sizeof (mp_limb_t);
  if (bytes < 2 * HUGE_PAGE_BYTES)
    return;
  self->spare_limbs = limbs;
  self->spare = g_new (mp_limb_t, limbs + 1);
  g_ptr_array_add (self->blocks, self->spare);
  gsize unaligned = -GPOINTER_TO_SIZE (self->spare) % HUGE_PAGE_BYTES;
  madvise ((char *) self->spare + unaligned, bytes - unaligned, MADV_HUGEPAGE);
}

static mp_limb_t *take_limbs (ZaryTally *self, gsize count)
{
  if (self->spare == NULL || count > self->spare_limbs) {
    /* A whole number of rows like this one, so that little is left over at the end. */
    gsize row_limbs = MAX (count, 1);
    self->spare_limbs = (self->block_limbs / row_limbs + 1) * row_limbs;
    self->spare = g_new (mp_limb_t, self->spare_limbs + 1);
    g_ptr_array_add (self->blocks, self->spare);
    self->block_limbs = MIN (2 * self->block_limbs, LARGEST_BLOCK_LIMBS);
  }
  mp_limb_t *limbs = self->spare;
  self->spare += count;
  self->spare_limbs -= count;
  return limbs;
}

void zary_tally_append (ZaryTally *self, gint64 total, mpz_srcptr ways)
{
  gsize size = mpz_size (ways);
  mp_size_t signed_size = mpz_sgn (ways) * (mp_size_t) size;
  mp_limb_t *limbs = take_limbs (self, size);
  memcpy (limbs, mpz_limbs_read (ways), size * sizeof *limbs);
  mpz_roinit_n (add_row (self, total)->ways, limbs, signed_size);
}

void zary_tally_append_small (ZaryTally *self, gint64 total, long ways)
{
  mp_limb_t *limb = take_limbs (self, 1);
  *limb = (mp_limb_t) ABS (ways);
  mpz_roinit_n (add_row (self, total)->ways, limb, ways < 0 ? -1 : 1);
}

void zary_tally_mirror (ZaryTally *self, gsize length)
{
  for (gsize total = self->length; total < length; total++) {
    ZaryTallyRow *image = add_row (self, (gint64) total);
    *image->ways = *self->rows[length - 1 - total].ways;
  }
  self->mirrored = TRUE;
}

void zary_tally_drop_zeros (ZaryTally *self)
{
  gsize kept = 0;
  for (gsize i = 0; i < self->length; i++)
    if (mpz_sgn (self->rows[i].ways) != 0)
      self->rows[kept++] = self->rows[i];
  self->length = kept;
}

void zary_tally_reverse (ZaryTally *self)
{
  for (gsize i = 0; i < self->length / 2; i++) {
    ZaryTallyRow row = self->rows[i];
    self->rows[i] = self->rows[self->length - 1 - i];
    self->rows[self->length - 1 - i] = row;
  }
}

void zary_tally_sum (const ZaryTally *self, mpz_ptr sum)
{
  mpz_set_ui (sum, 0);
  for (gsize i = 0; i < self->length; i++)
    mpz_add (sum, sum, self->rows[i].ways);
}

ZaryTally *zary_tally_copy (const ZaryTally *self)
{
  ZaryTally *copy = zary_tally_new (self->length);
  for (gsize i = 0; i < self->length; i++)
    zary_tally_append (copy, self->rows[i].total, self->rows[i].ways);
  return copy;
}

ZaryTally *zary_tally_reduce (const ZaryTally *self)
{
  g_auto (ZaryInt) divisor;
  mpz_init (divisor);
  g_auto (ZaryInt) ways;
  mpz_init (ways);
  /* From the top, where an exploding die has its smallest weights. */
  for (gsize i = self->length; i > 0 && mpz_cmp_ui (divisor, 1) != 0; i--)
    mpz_gcd (divisor, divisor, self->rows[i - 1].ways);

  ZaryTally *reduced = zary_tally_new (self->length);
  for (gsize i = 0; i < self->length; i++) {
    mpz_divexact (ways, self->rows[i].ways, divisor);
    zary_tally_append (reduced, self->rows[i].total, ways);
  }
  return reduced;
}

gint64 zary_tally_get_min (const ZaryTally *self)
{
  return self->rows[0].total;
}

gint64 zary_tally_get_max (const ZaryTally *self)
{
  return self->rows[self->length - 1].total;
}

gsize zary_tally_find (const ZaryTally *self, gint64 total)
{
  gsize low = 0;
  gsize high = self->length;
  while (low < high) {
    gsize middle = low + (high - low) / 2;
    if (self->rows[middle].total < total)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

mpz_srcptr zary_tally_look_up (const ZaryTally *self, gint64 total)
{
  gsize row = zary_tally_find (self, total);
  return row < self->length && self->rows[row].total == total ? self->rows[row].ways : NULL;
}

void zary_tally_transform (ZaryTally *self, gint64 factor, gint64 offset)
{
  if (factor == 0) {
    g_auto (ZaryInt) sum;
    mpz_init (sum);
    zary_tally_sum (self, sum);
    self->length = 0;
    zary_tally_append (self, offset, sum);
    return;
  }

  for (gsize i = 0; i < self->length; i++)
    self->rows[i].total = self->rows[i].total * factor + offset;
  if (factor < 0)
    zary_tally_reverse (self);
}
