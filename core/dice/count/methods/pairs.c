#include "core/dice/count/methods/pairs.h"

#include "core/dice/count/tally/bins.h"

#define FIRST_FRACTION (4 * ZARY_DICE_MAX_TOTAL)
#define PAIR_TIME 100
#define FRACTION_TIME 200

gint64 zary_fraction_encode (ZaryTuples *fractions, ZaryFraction fraction)
{
  if (fraction.denominator == 1)
    return fraction.numerator;
  return FIRST_FRACTION + (gint64) zary_tuples_add (
                              fractions, (gint64[]){ fraction.numerator, fraction.denominator });
}

static ZaryFraction decode (const ZaryTuples *fractions, gint64 total)
{
  if (total < FIRST_FRACTION)
    return (ZaryFraction){ total, 1 };
  const gint64 *terms = zary_tuples_get (fractions, total - FIRST_FRACTION);
  return (ZaryFraction){ terms[0], terms[1] };
}

static double time_per_pair (const ZaryShape *a, const ZaryShape *b, gboolean fractional)
{
  return PAIR_TIME + fractional * FRACTION_TIME +
         zary_time_to_multiply (zary_shape_get_limbs (a), b != NULL ? zary_shape_get_limbs (b) : 1);
}

ZaryCost zary_pairs_estimate (const ZaryShape *a, const ZaryShape *b, const ZaryShape *result,
                              gboolean fractional)
{
  ZaryCost cost = zary_bins_estimate_scattered (result);
  cost.time += a->length * (b != NULL ? b->length : 1) * time_per_pair (a, b, fractional) *
               zary_time_factor (cost.bytes);
  cost.bytes += fractional * result->length * zary_tuples_estimate_bytes (2);
  return cost;
}

ZaryTally *zary_pairs_count (const ZaryDiceNode *operation, const ZaryPart *a, const ZaryPart *b,
                             ZaryTuples *fractions, ZaryMeter *meter)
{
  g_autoptr (ZaryBins) bins = zary_bins_new (NULL);
  g_autoptr (ZaryTally) nothing = zary_tally_new (1);
  zary_tally_append_small (nothing, 0, 1);
  const ZaryTally *second = b != NULL ? b->tally : nothing;
  double time = time_per_pair (&a->shape, b != NULL ? &b->shape : NULL, operation->fractional);

  for (gsize i = 0; i < a->tally->length; i++) {
    const ZaryTallyRow *x = &a->tally->rows[i];
    for (gsize j = 0; j < second->length; j++) {
      const ZaryTallyRow *y = &second->rows[j];
      ZaryFraction result = zary_dice_node_operate (operation, decode (fractions, x->total),
                                                    decode (fractions, y->total));
      mpz_addmul (zary_bins_at (bins, zary_fraction_encode (fractions, result)), x->ways, y->ways);
      if (!zary_meter_spend (meter, time))
        return NULL;
    }
  }
  return zary_bins_to_tally (bins, meter);
}
