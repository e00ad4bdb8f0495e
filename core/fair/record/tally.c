#include "core/fair/record/tally.h"

#include <math.h>

/* About 19 counts in 20 stay within this many standard deviations of what is expected. */
#define USUAL_DEVIATION 2.0

void zary_fair_tally_add (ZaryFairTally *self, ZaryFairRoll roll)
{
  self->counts[roll.first - 1][roll.second - 1]++;
  self->current_doubles = roll.first == roll.second ? self->current_doubles + 1 : 0;
  self->longest_doubles = MAX (self->longest_doubles, self->current_doubles);
}

guint zary_fair_tally_count_rolls (const ZaryFairTally *self)
{
  guint rolls = 0;
  for (guint first = 0; first < ZARY_FAIR_FACES; first++)
    for (guint second = 0; second < ZARY_FAIR_FACES; second++)
      rolls += self->counts[first][second];
  return rolls;
}

guint zary_fair_tally_count_doubles (const ZaryFairTally *self)
{
  guint doubles = 0;
  for (guint face = 0; face < ZARY_FAIR_FACES; face++)
    doubles += self->counts[face][face];
  return doubles;
}

guint zary_fair_tally_count_face (const ZaryFairTally *self, guint face)
{
  guint dice = 0;
  for (guint other = 0; other < ZARY_FAIR_FACES; other++)
    dice += self->counts[face - 1][other] + self->counts[other][face - 1];
  return dice;
}

double zary_fair_tally_expect_face (const ZaryFairTally *self)
{
  return 2.0 * zary_fair_tally_count_rolls (self) / ZARY_FAIR_FACES;
}

double zary_fair_tally_expect_doubles (const ZaryFairTally *self)
{
  return (double) zary_fair_tally_count_rolls (self) / ZARY_FAIR_FACES;
}

ZaryFairBand zary_fair_tally_find_usual_band (const ZaryFairTally *self)
{
  double expected = zary_fair_tally_expect_face (self);
  double reach = USUAL_DEVIATION * sqrt (expected * (ZARY_FAIR_FACES - 1) / ZARY_FAIR_FACES);
  return (ZaryFairBand){ fmax (expected - reach, 0), expected + reach };
}

gboolean zary_fair_tally_is_ordered (const ZaryFairTally *self)
{
  guint falling = 0;
  guint rising = 0;

  for (guint high = 1; high < ZARY_FAIR_FACES; high++) {
    for (guint low = 0; low < high; low++) {
      falling += self->counts[high][low];
      rising += self->counts[low][high];
    }
  }
  return (falling == 0) != (rising == 0);
}

static ZaryFairCell make_cell (const ZaryFairTally *self, ZaryFairRoll roll, gboolean both_orders)
{
  double chance = (both_orders ? 2.0 : 1.0) / ZARY_FAIR_MAX_CELLS;
  ZaryFairCell cell = {
    .roll = roll,
    .seen = self->counts[roll.first - 1][roll.second - 1],
    .expected = chance * zary_fair_tally_count_rolls (self),
  };

  if (both_orders)
    cell.seen += self->counts[roll.second - 1][roll.first - 1];
  if (cell.expected == 0)
    return cell;

  double spread = sqrt (cell.expected * (1 - chance));
  cell.deviation = (cell.seen - cell.expected) / spread;
  /* Half a roll is allowed for, since small counts move in coarse steps. */
  cell.stands_out = zary_fair_tally_count_rolls (self) >= ZARY_FAIR_MIN_ROLLS &&
                    fabs (cell.seen - cell.expected) - 0.5 > USUAL_DEVIATION * spread;
  return cell;
}

guint zary_fair_tally_list_cells (const ZaryFairTally *self, gboolean folded,
                                  ZaryFairCell cells[ZARY_FAIR_MAX_CELLS])
{
  guint count = 0;
  for (guint8 first = 1; first <= ZARY_FAIR_FACES; first++)
    for (guint8 second = 1; second <= ZARY_FAIR_FACES; second++)
      if (!folded || second <= first)
        cells[count++] =
            make_cell (self, (ZaryFairRoll){ first, second }, folded && first != second);
  return count;
}
