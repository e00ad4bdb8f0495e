/* All that the tests need to know about a series of throws, however long it is. */
#pragma once

#include "core/fair/record/dice.h"

/* A digit to each, in the largest file that is read. */
#define ZARY_FAIR_MAX_NUMBERS (1U << 26)

typedef guint16 ZaryFairOutcome;

typedef struct {
  const ZaryFairDice *dice;
  guint throws;
  guint seen[ZARY_FAIR_MAX_OUTCOMES]; /* how often each outcome came up */

  /* Of pairs only. */
  guint doubles;
  guint longest_doubles;
  guint current_doubles; /* the run that the last throw was part of */
  /* Of six-sided pairs only: by first and second die. */
  guint rolls[ZARY_FAIR_CUBE_SIDES][ZARY_FAIR_CUBE_SIDES];
} ZaryFairTally;

/* Adds one throw, @times over. @outcomes has one for each of the throw's numbers. */
void zary_fair_tally_add (ZaryFairTally *self, const ZaryFairOutcome *outcomes, guint times);

/* The sum of all that was seen: each die of a pair counts. */
guint zary_fair_tally_count_numbers (const ZaryFairTally *self);
/* How often fair dice would show @outcome, and a double, on average. */
double zary_fair_tally_expect (const ZaryFairTally *self, guint outcome);
double zary_fair_tally_expect_doubles (const ZaryFairTally *self);
