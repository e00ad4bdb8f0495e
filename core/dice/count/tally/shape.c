#include "core/dice/count/tally/shape.h"

#include <math.h>

#include "core/dice/tree/evaluate.h"
#include "core/number/exact.h"

static double log_factorial (double n)
{
  int sign;
  return lgamma_r (n + 1, &sign);
}

double zary_multisets (double kinds, double picks)
{
  return round (
      exp (log_factorial (kinds + picks - 1) - log_factorial (kinds - 1) - log_factorial (picks)));
}

double zary_shape_get_slots (const ZaryShape *self)
{
  gint64 steps = self->stride == 0 ? 0 : (self->max - self->min) / self->stride;
  return (double) steps + 1;
}

double zary_shape_get_limbs (const ZaryShape *self)
{
  return floor ((self->bits + 1) / GMP_NUMB_BITS) + 1;
}

double zary_shape_get_bytes (const ZaryShape *self)
{
  double digits = zary_shape_get_limbs (self) * sizeof (mp_limb_t);
  return self->length * (sizeof (ZaryTallyRow) + digits);
}

ZaryShape zary_shape_new (gint64 min, gint64 max, gint64 stride, double length, double bits)
{
  ZaryShape shape = { .min = min, .max = max, .stride = min == max ? 0 : stride, .bits = bits };
  double slots = zary_shape_get_slots (&shape);
  shape.length = CLAMP (length, 1, slots);
  shape.edges = fmin (2 * shape.length, slots + 1);
  shape.runs = shape.length;
  shape.symmetric = min == max;
  return shape;
}

static gboolean is_symmetric (const ZaryTally *tally)
{
  gint64 ends = zary_tally_get_min (tally) + zary_tally_get_max (tally);
  for (gsize i = 0; i < (tally->length + 1) / 2; i++) {
    const ZaryTallyRow *low = &tally->rows[i];
    const ZaryTallyRow *high = &tally->rows[tally->length - 1 - i];
    if (low->total + high->total != ends || mpz_cmp (low->ways, high->ways) != 0)
      return FALSE;
  }
  return TRUE;
}

static void measure_runs (ZaryShape *shape, const ZaryTally *tally)
{
  shape->runs = 1;
  shape->edges = 2;
  for (gsize i = 1; i < tally->length; i++) {
    const ZaryTallyRow *row = &tally->rows[i];
    if (row->total - row[-1].total == shape->stride) {
      shape->edges += mpz_cmp (row->ways, row[-1].ways) != 0;
    } else {
      shape->edges += 2;
      shape->runs++;
    }
  }
}

ZaryShape zary_shape_of (const ZaryTally *tally)
{
  gint64 stride = 0;
  for (gsize i = 1; i < tally->length && stride != 1; i++)
    stride = zary_gcd (stride, tally->rows[i].total - tally->rows[0].total);
  g_auto (ZaryInt) sum;
  mpz_init (sum);
  zary_tally_sum (tally, sum);

  ZaryShape shape = zary_shape_new (zary_tally_get_min (tally), zary_tally_get_max (tally), stride,
                                    (double) tally->length, zary_int_log10 (sum) / G_LOG_2_BASE_10);
  measure_runs (&shape, tally);
  shape.symmetric = is_symmetric (tally);
  return shape;
}

ZaryShape zary_shape_add (const ZaryShape *a, const ZaryShape *b)
{
  ZaryShape sum = zary_shape_new (a->min + b->min, a->max + b->max, zary_gcd (a->stride, b->stride),
                                  a->length * b->length, a->bits + b->bits);
  sum.symmetric = a->symmetric && b->symmetric;
  return sum;
}

ZaryShape zary_shape_max (const ZaryShape *a, const ZaryShape *b)
{
  gint64 stride = zary_gcd (zary_gcd (a->stride, b->stride), a->min - b->min);
  return zary_shape_new (MAX (a->min, b->min), MAX (a->max, b->max), stride, a->length + b->length,
                         a->bits + b->bits);
}

ZaryShape zary_shape_repeat (const ZaryShape *self, guint copies)
{
  if (copies == 1)
    return *self;
  /* Rolls with the same number of dice in each run have totals close together. Over all such
   * choices, every run is used equally often. */
  double mean_width = self->length / self->runs;
  double clustered = round (zary_multisets (self->runs, copies) * (copies * (mean_width - 1) + 1));
  double length = fmin (clustered, zary_multisets (self->length, copies));
  ZaryShape sum = zary_shape_new (self->min * copies, self->max * copies, self->stride, length,
                                  self->bits * copies);
  sum.symmetric = self->symmetric;
  return sum;
}

ZaryShape zary_shape_transform (const ZaryShape *self, gint64 factor, gint64 offset)
{
  if (factor == 0)
    return zary_shape_new (offset, offset, 0, 1, self->bits);
  ZaryShape shape = *self;
  shape.min = (factor > 0 ? self->min : self->max) * factor + offset;
  shape.max = (factor > 0 ? self->max : self->min) * factor + offset;
  shape.stride *= ABS (factor);
  return shape;
}
