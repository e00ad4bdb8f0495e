#include "widgets/paint/dice/chart/samples.h"

#include <math.h>

/* The last total from @first to @last that @test treats as it does @first. */
static gint64 stop_at_target (const ZaryDiceTest *test, gint64 first, gint64 last)
{
  for (guint i = 0; test != NULL && i < zary_dice_test_count_ranges (*test); i++) {
    const ZaryDiceRange passing = zary_dice_test_get_range (*test, i);

    if (first <= passing.to)
      return MIN (last, first < passing.from ? passing.from - 1 : passing.to);
  }
  return last;
}

GArray *zary_dice_sample_bars (const ZarySums *sums, ZaryRelation relation, ZaryDiceRange range,
                               guint limit, const ZaryDiceTest *test)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (ZaryDiceSample));
  const double *logs = zary_sums_get_logs (sums, relation);
  gint64 reach = (range.to - range.from) / MAX (limit, 1);
  gsize end = zary_sums_find (sums, range.to + 1);

  for (gsize row = zary_sums_find (sums, range.from); row < end;) {
    gint64 first = zary_sums_get_total (sums, row);
    gint64 last = stop_at_target (test, first, MIN (first + reach, range.to));
    gsize next = zary_sums_find (sums, last + 1);
    ZaryDiceSample sample = { { first, zary_sums_get_total (sums, next - 1) }, -INFINITY };

    for (; row < next; row++)
      sample.log_chance = MAX (sample.log_chance, logs[row]);
    g_array_append_val (samples, sample);
  }
  return samples;
}

GArray *zary_dice_sample_steps (const ZarySums *sums, ZaryRelation relation, ZaryDiceRange range,
                                guint limit, const ZaryDiceTest *test)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (ZaryDiceSample));
  gint64 reach = (range.to - range.from) / MAX (limit, 1);

  for (gint64 first = range.from, last; first <= range.to; first = last + 1) {
    last = stop_at_target (test, first, MIN (first + reach, range.to));
    ZaryDiceTest highest = { relation, relation == ZARY_RELATION_AT_LEAST ? first : last };
    ZaryDiceSample sample = { { first, last }, zary_sums_log_chance (sums, highest) };

    if (isfinite (sample.log_chance))
      g_array_append_val (samples, sample);
  }
  return samples;
}

GArray *zary_dice_sample_curve (const ZarySums *sums, ZaryRelation relation, ZaryDiceRange range,
                                guint limit)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (ZaryDiceSample));
  gint64 stride = (range.to - range.from) / MAX (limit, 1) + 1;

  for (gint64 place = range.from; place < range.to + stride; place += stride) {
    gint64 total = MIN (place, range.to);
    ZaryDiceSample sample = { { total, total },
                              zary_sums_log_chance (sums, (ZaryDiceTest){ relation, total }) };

    g_array_append_val (samples, sample);
  }
  return samples;
}

double zary_dice_sample_get_middle (const ZaryDiceSample *self)
{
  return (double) (self->totals.from + self->totals.to) / 2;
}
