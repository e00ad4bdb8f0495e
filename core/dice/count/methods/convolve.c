/* Small or scattered tallies are multiplied pair by pair. Large ones are each packed into an
 * integer, one count to a field wide enough for any count of the result, so that one of GMP's fast
 * multiplications does all the pairs at once (Kronecker substitution). */
#include "core/dice/count/methods/convolve.h"

#include <math.h>

#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"

/* A multiplication cannot be interrupted, so the integers are cut into blocks whose product takes
 * a fraction of a second. */
#define BLOCK_LIMBS (1 << 20)

typedef struct {
  gint64 stride;
  gsize field_limbs;
  gsize block_fields;
} Packing;

static Packing choose_packing (const ZaryShape *sum)
{
  gsize field_limbs = (gsize) zary_shape_get_limbs (sum);
  return (Packing){ MAX (sum->stride, 1), field_limbs, MAX (BLOCK_LIMBS / field_limbs, 1) };
}

static ZaryCost estimate_pairs (const ZaryShape *a, const ZaryShape *b, const ZaryShape *sum)
{
  double pair = zary_time_to_multiply (zary_shape_get_limbs (a), zary_shape_get_limbs (b)) +
                zary_bins_estimate (sum).time;
  ZaryCost cost = zary_bins_estimate_tally (sum);
  cost.time += a->length * b->length * pair;
  return cost;
}

static double packed_limbs (const ZaryShape *shape, Packing packing)
{
  return ((double) (shape->max - shape->min) / (double) packing.stride + 1) *
         (double) packing.field_limbs;
}

static ZaryCost estimate_packed (const ZaryShape *a, const ZaryShape *b, const ZaryShape *sum)
{
  Packing packing = choose_packing (sum);
  double a_limbs = packed_limbs (a, packing);
  double b_limbs = packed_limbs (b, packing);
  double a_block = fmin (a_limbs, BLOCK_LIMBS);
  double b_block = fmin (b_limbs, BLOCK_LIMBS);
  double products = a_limbs / a_block * b_limbs / b_block;
  double moving = 8 * zary_time_to_add (a_limbs + b_limbs) + 20 * zary_shape_get_slots (sum);
  double working_limbs = a_limbs + b_limbs + 8 * (a_block + b_block);
  return (ZaryCost){ products * zary_time_to_multiply (a_block, b_block) + moving,
                     working_limbs * sizeof (mp_limb_t) + zary_shape_get_bytes (sum) };
}

ZaryCost zary_convolve_estimate (const ZaryShape *a, const ZaryShape *b, const ZaryShape *sum)
{
  ZaryCost pairs = estimate_pairs (a, b, sum);
  ZaryCost packed = estimate_packed (a, b, sum);
  return packed.time < pairs.time ? packed : pairs;
}

/* The blocks of @tally, as the rows of another. */
static ZaryTally *pack (const ZaryTally *tally, Packing packing)
{
  gint64 min = zary_tally_get_min (tally);
  gsize fields = (gsize) ((zary_tally_get_max (tally) - min) / packing.stride) + 1;
  g_autofree mp_limb_t *limbs =
      g_new (mp_limb_t, MIN (fields, packing.block_fields) * packing.field_limbs);
  ZaryTally *blocks = zary_tally_new (0);

  gsize row = 0;
  for (gsize first = 0; first < fields; first += packing.block_fields) {
    gsize size = MIN (fields - first, packing.block_fields) * packing.field_limbs;
    memset (limbs, 0, size * sizeof *limbs);
    for (; row < tally->length; row++) {
      gsize field = (gsize) ((tally->rows[row].total - min) / packing.stride) - first;
      if (field >= packing.block_fields)
        break;
      mpz_srcptr ways = tally->rows[row].ways;
      memcpy (limbs + field * packing.field_limbs, mpz_limbs_read (ways),
              mpz_size (ways) * sizeof *limbs);
    }
    mpz_t block;
    zary_tally_append (blocks, (gint64) first, mpz_roinit_n (block, limbs, (mp_size_t) size));
  }
  return blocks;
}

/* Moves the lowest block of @packed, whose first field is for the total @min, to @tally. */
static void unpack_block (ZaryTally *tally, mpz_ptr packed, gint64 min, Packing packing)
{
  gsize block_limbs = packing.block_fields * packing.field_limbs;
  gsize size = MIN (mpz_size (packed), block_limbs);
  gint64 total = min;
  for (gsize at = 0; at < size; at += packing.field_limbs, total += packing.stride) {
    mpz_t ways;
    mpz_roinit_n (ways, mpz_limbs_read (packed) + at,
                  (mp_size_t) MIN (packing.field_limbs, size - at));
    if (mpz_sgn (ways) != 0)
      zary_tally_append (tally, total, ways);
  }
  mpz_tdiv_q_2exp (packed, packed, block_limbs * GMP_NUMB_BITS);
}

static ZaryTally *convolve_packed (const ZaryTally *a, const ZaryTally *b, const ZaryShape *shape,
                                   ZaryMeter *meter)
{
  Packing packing = choose_packing (shape);
  g_autoptr (ZaryTally) a_blocks = pack (a, packing);
  g_autoptr (ZaryTally) b_blocks = pack (b, packing);
  g_autoptr (ZaryTally) sum = zary_tally_new ((gsize) shape->length);
  g_auto (ZaryInt) pending;
  mpz_init (pending);

  /* Long multiplication, a column at a time. */
  gint64 min = zary_tally_get_min (a) + zary_tally_get_min (b);
  for (gsize column = 0; column + 1 < a_blocks->length + b_blocks->length || mpz_sgn (pending) != 0;
       column++) {
    for (gsize i = 0; i <= column && i < a_blocks->length; i++) {
      if (column - i >= b_blocks->length)
        continue;
      mpz_srcptr x = a_blocks->rows[i].ways;
      mpz_srcptr y = b_blocks->rows[column - i].ways;
      mpz_addmul (pending, x, y);
      if (!zary_meter_spend (meter,
                             zary_time_to_multiply ((double) mpz_size (x), (double) mpz_size (y))))
        return NULL;
    }
    unpack_block (sum, pending, min + (gint64) (column * packing.block_fields) * packing.stride,
                  packing);
  }
  return g_steal_pointer (&sum);
}

ZaryTally *zary_convolve (const ZaryPart *a, const ZaryPart *b, const ZaryShape *sum,
                          ZaryMeter *meter)
{
  if (estimate_packed (&a->shape, &b->shape, sum).time <
      estimate_pairs (&a->shape, &b->shape, sum).time)
    return convolve_packed (a->tally, b->tally, sum, meter);

  g_autoptr (ZaryBins) bins = zary_bins_new (sum);
  return zary_bins_add_product (bins, a->tally, b->tally, meter) ? zary_bins_to_tally (bins, meter)
                                                                 : NULL;
}
