/* Pearson's test of how often each face or total came up. Neighbours that are expected too seldom
 * for χ² to hold are pooled into groups. */
#pragma once

#include "core/fair/record/tally.h"

#define ZARY_FAIR_LEAST_EXPECTED 5
/* How often a test must catch a bias for us to say that it probably would. */
#define ZARY_FAIR_POWER 0.8

typedef struct {
  double chi_square;
  guint freedom; /* one less than the groups */
  gboolean is_pooled;
  guint likeliest; /* the first of the likeliest outcomes */
  double chance_of_its_group;
} ZaryFairFit;

ZaryFairFit zary_fair_fit (const ZaryFairTally *tally);

/* The chance that the likeliest outcome would need, with the others giving way in proportion, for a
 * test at @level to catch it with ZARY_FAIR_POWER. 1 or more if no bias is that large. */
double zary_fair_fit_find_detectable (const ZaryFairFit *self, const ZaryFairTally *tally,
                                      double level);
