/* A distribution thinned to what a chart has room for, so that 100,000 totals draw as fast as
 * 1,000. */
#pragma once

#include "core/dice/range.h"

/* One total, or several neighbours too close to tell apart. */
typedef struct {
  ZaryDiceRange totals;
  double log_chance; /* the highest among them, so that no spike is lost */
} ZaryDiceSample;

/* Each returns a new array of ZaryDiceSample, about @limit of them at most, in rising order. */

/* The totals within @range that can be rolled. If there is a @test, a sample's totals all pass it
 * or all fail. */
GArray *zary_dice_sample_bars (const ZarySums *sums, ZaryRelation relation, ZaryDiceRange range,
                               guint limit, const ZaryDiceTest *test);
/* The same for every total, as a cumulative chance has a value at each, unless that value is 0. */
GArray *zary_dice_sample_steps (const ZarySums *sums, ZaryRelation relation, ZaryDiceRange range,
                                guint limit, const ZaryDiceTest *test);
/* Totals evenly spread across @range, whether they can be rolled or not: a cumulative chance has a
 * value at each. Where the chance is 0, its logarithm is -INFINITY. */
GArray *zary_dice_sample_curve (const ZarySums *sums, ZaryRelation relation, ZaryDiceRange range,
                                guint limit);

double zary_dice_sample_get_middle (const ZaryDiceSample *self);
