#include "core/fair/stats/fit.h"

#include <math.h>

#include "core/fair/stats/statistics.h"

/* Chances are rounded, so a count that is expected exactly may seem to be off by this much. */
#define ROUNDING 1e-7

typedef struct {
  guint first, end; /* its outcomes */
  double seen, expected;
} Group;

static void extend (Group *self, const ZaryFairTally *tally)
{
  self->seen += tally->seen[self->end];
  self->expected += zary_fair_tally_expect (tally, self->end);
  self->end++;
}

static guint find_likeliest (const ZaryFairDice *dice)
{
  if (!zary_fair_dice_is_total (dice))
    return 0;
  return zary_fair_dice_find_outcome (dice, zary_sums_get_stats (dice->sums)->modes[0]);
}

/* Up to six faces are each expected five times by the time that a record gets a verdict. */
static double get_least_expected (const ZaryFairDice *dice)
{
  if (!zary_fair_dice_is_total (dice) && dice->sides <= ZARY_FAIR_CUBE_SIDES)
    return ROUNDING;
  return ZARY_FAIR_LEAST_EXPECTED - ROUNDING;
}

ZaryFairFit zary_fair_fit (const ZaryFairTally *tally)
{
  ZaryFairFit self = { .likeliest = find_likeliest (tally->dice) };
  guint outcomes = zary_fair_dice_count_outcomes (tally->dice);
  double least = get_least_expected (tally->dice);
  double numbers = zary_fair_tally_count_numbers (tally);
  double left = numbers;

  for (Group group = { 0 }; group.end < outcomes && numbers > 0;) {
    group = (Group){ .first = group.end, .end = group.end };
    /* The last group also takes in a rest that is too small to stand alone. */
    do
      extend (&group, tally);
    while (group.end < outcomes && (group.expected < least || left - group.expected < least));
    left -= group.expected;

    double excess = group.seen - group.expected;
    self.chi_square += fabs (excess) > ROUNDING ? excess * excess / group.expected : 0;
    self.freedom += group.first > 0;
    self.is_pooled |= group.end - group.first > 1;
    if (group.first <= self.likeliest)
      self.chance_of_its_group = group.expected / numbers;
  }
  return self;
}

double zary_fair_fit_find_detectable (const ZaryFairFit *self, const ZaryFairTally *tally,
                                      double level)
{
  /* If a share s of n throws is forced into a group of chance g, χ² gains n·s²·(1 − g) / g. */
  double gain = zary_fair_find_noncentrality (self->freedom, level, ZARY_FAIR_POWER);
  double group = self->chance_of_its_group;
  double forced = sqrt (gain * group / (1 - group) / zary_fair_tally_count_numbers (tally));
  double fair = zary_fair_dice_get_chance (tally->dice, self->likeliest);

  return fair + forced * (1 - fair);
}
