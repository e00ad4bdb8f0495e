/* How far the counts in a picture lie from what is expected. None of it is part of the verdict. */
#pragma once

#include "core/fair/record/tally.h"

typedef struct {
  double low, high;
} ZaryFairBand;

/* Where fair dice leave the count of @outcome about 19 times in 20. */
ZaryFairBand zary_fair_find_usual_band (const ZaryFairTally *tally, guint outcome);

/* One cell of the table of rolls of two six-sided dice. */
typedef struct {
  guint first, second; /* 1 to 6 */
  guint seen;
  double expected;
  double deviation; /* from what is expected, in standard deviations */
  gboolean stands_out;
} ZaryFairCell;

#define ZARY_FAIR_MAX_CELLS (ZARY_FAIR_CUBE_SIDES * ZARY_FAIR_CUBE_SIDES)

/* Whether the dice are always written in order of size, so that 3-5 stands for 5-3 too. */
gboolean zary_fair_table_folds (const ZaryFairTally *tally);
/* Fills @cells row by row and returns their number: 36, or if @folded 21, higher die first. */
guint zary_fair_list_cells (const ZaryFairTally *tally, gboolean folded,
                            ZaryFairCell cells[ZARY_FAIR_MAX_CELLS]);
