#include "core/fair/stats/spread.h"

#include <math.h>

#include "core/fair/stats/verdict.h"

/* About 19 counts in 20 stay within this many standard deviations of what is expected. */
#define USUAL_DEVIATION 2.0

ZaryFairBand zary_fair_find_usual_band (const ZaryFairTally *tally, guint outcome)
{
  double expected = zary_fair_tally_expect (tally, outcome);
  double chance = zary_fair_dice_get_chance (tally->dice, outcome);
  double reach = USUAL_DEVIATION * sqrt (expected * (1 - chance));

  return (ZaryFairBand){ fmax (expected - reach, 0), expected + reach };
}

gboolean zary_fair_table_folds (const ZaryFairTally *tally)
{
  guint falling = 0;
  guint rising = 0;

  for (guint high = 1; high < ZARY_FAIR_CUBE_SIDES; high++) {
    for (guint low = 0; low < high; low++) {
      falling += tally->rolls[high][low];
      rising += tally->rolls[low][high];
    }
  }
  return (falling == 0) != (rising == 0);
}

static ZaryFairCell make_cell (const ZaryFairTally *tally, guint first, guint second,
                               gboolean both_orders)
{
  double chance = (both_orders ? 2.0 : 1.0) / ZARY_FAIR_MAX_CELLS;
  ZaryFairCell cell = {
    .first = first,
    .second = second,
    .seen = tally->rolls[first - 1][second - 1],
    .expected = chance * tally->throws,
  };

  if (both_orders)
    cell.seen += tally->rolls[second - 1][first - 1];
  if (cell.expected == 0)
    return cell;

  double spread = sqrt (cell.expected * (1 - chance));
  cell.deviation = (cell.seen - cell.expected) / spread;
  /* Half a roll is allowed for, since small counts move in coarse steps. */
  cell.stands_out = tally->throws >= ZARY_FAIR_MIN_THROWS &&
                    fabs (cell.seen - cell.expected) - 0.5 > USUAL_DEVIATION * spread;
  return cell;
}

guint zary_fair_list_cells (const ZaryFairTally *tally, gboolean folded,
                            ZaryFairCell cells[ZARY_FAIR_MAX_CELLS])
{
  guint count = 0;
  for (guint first = 1; first <= ZARY_FAIR_CUBE_SIDES; first++)
    for (guint second = 1; second <= ZARY_FAIR_CUBE_SIDES; second++)
      if (!folded || second <= first)
        cells[count++] = make_cell (tally, first, second, folded && first != second);
  return count;
}
