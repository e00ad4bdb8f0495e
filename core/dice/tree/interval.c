#include "core/dice/tree/interval.h"

ZaryInterval zary_interval_join (ZaryInterval a, ZaryInterval b)
{
  return (ZaryInterval){ fmin (a.low, b.low), fmax (a.high, b.high) };
}

ZaryInterval zary_interval_add (ZaryInterval a, ZaryInterval b)
{
  return (ZaryInterval){ a.low + b.low, a.high + b.high };
}

/* Where infinity meets 0 or itself, the other corners reach further than any number would. */
static ZaryInterval span_corners (const double corners[4])
{
  ZaryInterval span = ZARY_INTERVAL_EMPTY;
  for (guint i = 0; i < 4; i++)
    span = zary_interval_join (span, zary_interval_of (isnan (corners[i]) ? 0 : corners[i]));
  return span;
}

ZaryInterval zary_interval_multiply (ZaryInterval a, ZaryInterval b)
{
  return span_corners (
      (double[]){ a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high });
}

static ZaryInterval divide_by_side (ZaryInterval a, ZaryInterval b)
{
  if (zary_interval_is_empty (b))
    return ZARY_INTERVAL_EMPTY;
  return span_corners (
      (double[]){ a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high });
}

ZaryInterval zary_interval_divide (ZaryInterval a, ZaryInterval b, double least)
{
  ZaryInterval quotient =
      zary_interval_join (divide_by_side (a, (ZaryInterval){ b.low, fmin (b.high, -least) }),
                          divide_by_side (a, (ZaryInterval){ fmax (b.low, least), b.high }));
  return zary_interval_is_empty (quotient) ? zary_interval_of (0) : quotient;
}

ZaryInterval zary_interval_test (ZaryInterval self, ZaryDiceTest test)
{
  double low = fmax (self.low, (double) -ZARY_DICE_NO_END);
  double high = fmin (self.high, (double) ZARY_DICE_NO_END);
  for (guint i = 0; i < zary_dice_test_count_ranges (test); i++) {
    ZaryDiceRange range = zary_dice_test_get_range (test, i);
    if (low <= (double) range.to && high >= (double) range.from)
      return (ZaryInterval){ low >= (double) range.from && high <= (double) range.to, 1 };
  }
  return zary_interval_of (0);
}
