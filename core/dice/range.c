#include "core/dice/range.h"

#include <math.h>

/* A tail is flat where its bars are this much lower than the tallest, and hold as little in all. */
#define FLAT_SHARE 0.005
/* Flat tails are left out of a range longer than this, if they take over a third of it. */
#define SHORTEST_TRIMMED 24

static gint64 get_span (ZaryDiceRange self)
{
  return self.to - self.from;
}

static ZaryDiceRange include (ZaryDiceRange self, gint64 total)
{
  return (ZaryDiceRange){ MIN (self.from, total), MAX (self.to, total) };
}

gboolean zary_dice_range_contains (ZaryDiceRange self, gint64 total)
{
  return total >= self.from && total <= self.to;
}

gboolean zary_dice_range_equal (ZaryDiceRange self, ZaryDiceRange other)
{
  return self.from == other.from && self.to == other.to;
}

ZaryDiceRange zary_dice_range_shift (ZaryDiceRange self, gint64 distance, ZaryDiceRange limits)
{
  gint64 span = MIN (get_span (self), get_span (limits));
  gint64 from = CLAMP (self.from + distance, limits.from, limits.to - span);

  return (ZaryDiceRange){ from, from + span };
}

ZaryDiceRange zary_dice_range_scale (ZaryDiceRange self, double factor, gint64 centre,
                                     ZaryDiceRange limits)
{
  double span = (double) get_span (self);
  double scaled = factor < 1 ? MAX (floor (span * factor), 1) : ceil (MAX (span, 1) * factor);
  gint64 pivot = CLAMP (centre, self.from, self.to);
  double place = span > 0 ? (double) (pivot - self.from) / span : 0.5;
  gint64 from = pivot - llround (place * scaled);

  return zary_dice_range_shift ((ZaryDiceRange){ from, from + llround (scaled) }, 0, limits);
}

ZaryDiceRange zary_dice_range_whole (ZaryDiceAnswer *answer)
{
  ZaryDiceRange whole;

  zary_dice_answer_get_range (answer, &whole.from, &whole.to);
  return whole;
}

static ZaryDiceRange find_visible (const ZarySums *sums)
{
  const double *exactly = zary_sums_get_logs (sums, ZARY_RELATION_EXACTLY);
  const double *at_most = zary_sums_get_logs (sums, ZARY_RELATION_AT_MOST);
  const double *at_least = zary_sums_get_logs (sums, ZARY_RELATION_AT_LEAST);
  const double flat = log10 (FLAT_SHARE);
  const double low = exactly[zary_sums_find (sums, zary_sums_get_stats (sums)->modes[0])] + flat;
  gsize first = 0;
  gsize last = zary_sums_get_length (sums) - 1;

  while (exactly[first] < low && at_most[first] < flat)
    first++;
  while (exactly[last] < low && at_least[last] < flat)
    last--;
  return (ZaryDiceRange){ zary_sums_get_total (sums, first), zary_sums_get_total (sums, last) };
}

static ZaryDiceRange include_targets (ZaryDiceRange self, ZaryDiceTest test, ZaryDiceRange whole)
{
  if (zary_dice_range_contains (whole, test.value))
    self = include (self, test.value);
  if (test.relation >= ZARY_RELATION_BETWEEN && zary_dice_range_contains (whole, test.last))
    self = include (self, test.last);
  return self;
}

ZaryDiceRange zary_dice_range_fit (ZaryDiceAnswer *answer)
{
  ZaryDiceRange whole = zary_dice_range_whole (answer);
  ZaryDiceRange fit = { whole.to, whole.from };

  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, i);
    ZaryDiceRange visible = find_visible (entry->sums);

    fit = include (include (fit, MAX (visible.from, whole.from)), MIN (visible.to, whole.to));
    if (entry->chance != NULL)
      fit = include_targets (fit, entry->chance->test, whole);
  }
  return get_span (whole) > MAX (SHORTEST_TRIMMED, 3 * get_span (fit) / 2) ? fit : whole;
}

gint64 zary_dice_totals_next (ZaryDiceAnswer *answer, gint64 total, int direction)
{
  ZaryDiceRange whole = zary_dice_range_whole (answer);
  gint64 next = direction > 0 ? whole.to : whole.from;

  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    const ZarySums *sums = zary_dice_answer_get_entry (answer, i)->sums;
    gsize row = zary_sums_find (sums, direction > 0 ? total + 1 : total);

    if (direction > 0 && row < zary_sums_get_length (sums))
      next = MIN (next, zary_sums_get_total (sums, row));
    else if (direction < 0 && row > 0)
      next = MAX (next, zary_sums_get_total (sums, row - 1));
  }
  return next;
}

gint64 zary_dice_totals_snap (ZaryDiceAnswer *answer, gint64 total)
{
  gint64 below = zary_dice_totals_next (answer, total + 1, -1);
  gint64 above = zary_dice_totals_next (answer, total, 1);

  return ABS (total - below) <= ABS (above - total) ? below : above;
}

/* Merges two rising lists into a new one, without repeats. */
static GArray *merge_totals (const GArray *totals, const ZarySums *sums, ZaryDiceRange whole)
{
  GArray *merged = g_array_new (FALSE, FALSE, sizeof (gint64));
  gsize length = zary_sums_find (sums, whole.to + 1);
  gsize row = zary_sums_find (sums, whole.from);

  for (guint i = 0; i < totals->len || row < length;) {
    gint64 listed = i < totals->len ? g_array_index (totals, gint64, i) : G_MAXINT64;
    gint64 rolled = row < length ? zary_sums_get_total (sums, row) : G_MAXINT64;
    gint64 lower = MIN (listed, rolled);

    g_array_append_val (merged, lower);
    i += listed == lower;
    row += rolled == lower;
  }
  return merged;
}

GArray *zary_dice_totals_list (ZaryDiceAnswer *answer)
{
  GArray *totals = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    g_autoptr (GArray) earlier = totals;

    totals = merge_totals (earlier, zary_dice_answer_get_entry (answer, i)->sums,
                           zary_dice_range_whole (answer));
  }
  return totals;
}

gint64 zary_dice_entry_get_centre (const ZaryDiceEntry *entry)
{
  return entry->chance != NULL ? entry->chance->test.value
                               : zary_sums_get_stats (entry->sums)->median_low;
}

guint zary_dice_sweep_find (const ZaryDiceSweep *sweep, gint64 value)
{
  guint nearest = 0;

  for (guint step = 1; step < sweep->count; step++)
    if (ABS (sweep->values[step] - value) < ABS (sweep->values[nearest] - value))
      nearest = step;
  return nearest;
}

guint zary_dice_sweep_find_next (const ZaryDiceSweep *sweep, guint step, int direction)
{
  guint next = step;
  gint64 least = G_MAXINT64;

  for (guint other = 0; other < sweep->count; other++) {
    const gint64 distance = direction * (sweep->values[other] - sweep->values[step]);

    if (distance > 0 && distance < least) {
      least = distance;
      next = other;
    }
  }
  return next;
}
