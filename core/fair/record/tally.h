/* All that the tests need to know about a series of rolls of two dice, however long it is. */
#pragma once

#include <glib.h>

#define ZARY_FAIR_FACES 6
/* Nothing is called unusual in fewer. */
#define ZARY_FAIR_MIN_ROLLS 30

typedef struct {
  guint8 first, second; /* 1 to 6 */
} ZaryFairRoll;

typedef struct {
  guint counts[ZARY_FAIR_FACES][ZARY_FAIR_FACES]; /* by first and second die, from 0 */
  guint longest_doubles;
  guint current_doubles; /* the run that the last roll was part of */
} ZaryFairTally;

void zary_fair_tally_add (ZaryFairTally *self, ZaryFairRoll roll);

guint zary_fair_tally_count_rolls (const ZaryFairTally *self);
guint zary_fair_tally_count_doubles (const ZaryFairTally *self);
/* How many dice showed @face. */
guint zary_fair_tally_count_face (const ZaryFairTally *self, guint face);
/* How often fair dice would show each face, and a double, on average. */
double zary_fair_tally_expect_face (const ZaryFairTally *self);
double zary_fair_tally_expect_doubles (const ZaryFairTally *self);

typedef struct {
  double low, high;
} ZaryFairBand;

/* Where fair dice leave a face's count about 19 times in 20. */
ZaryFairBand zary_fair_tally_find_usual_band (const ZaryFairTally *self);

/* One cell of the table of rolls. */
typedef struct {
  ZaryFairRoll roll;
  guint seen;
  double expected;
  double deviation; /* from what is expected, in standard deviations */
  gboolean stands_out;
} ZaryFairCell;

#define ZARY_FAIR_MAX_CELLS (ZARY_FAIR_FACES * ZARY_FAIR_FACES)

/* Whether the dice are always written in order of size, so that 3-5 stands for 5-3 too. */
gboolean zary_fair_tally_is_ordered (const ZaryFairTally *self);
/* Fills @cells row by row and returns their number: 36, or if @folded 21, higher die first. */
guint zary_fair_tally_list_cells (const ZaryFairTally *self, gboolean folded,
                                  ZaryFairCell cells[ZARY_FAIR_MAX_CELLS]);
