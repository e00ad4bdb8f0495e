#include "core/nardy/judge/network/network.h"

#include <math.h>

G_STATIC_ASSERT ((int) ZARY_FIRST_WIDTH < ZARY_MAX_TERMS);

ZARY_VECTORIZED static void sum_first (const ZaryNetwork *self, const ZaryTerms *rows, float *sums)
{
  zary_layer_sum (sums, NULL, *self->checkers, ZARY_FIRST_WIDTH, rows);
}

void zary_network_sum_first (const ZaryNetwork *self, const ZaryTerms *rows, ZaryFirstSums *sums)
{
  sum_first (self, rows, sums->of);
}

ZARY_VECTORIZED static void run_layers (const ZaryNetwork *self, const float *start,
                                        const ZaryTerms *changes, ZaryTrace *trace, float *results)
{
  ZaryFirstSums sums;

  zary_layer_sum (sums.of, start, *self->checkers, ZARY_FIRST_WIDTH, changes);
  zary_layer_sum (sums.of, sums.of, *self->clues, ZARY_CLUE_WIDTH, &trace->clues);
  zary_layer_rectify (sums.of, ZARY_FIRST_WIDTH, &trace->second);
  zary_layer_sum (sums.of, NULL, *self->second, ZARY_SECOND_WIDTH, &trace->second);
  zary_layer_rectify (sums.of, ZARY_SECOND_WIDTH, &trace->third);
  zary_layer_sum (sums.of, NULL, *self->third, ZARY_THIRD_WIDTH, &trace->third);
  zary_layer_rectify (sums.of, ZARY_THIRD_WIDTH, &trace->results);
  zary_layer_sum (results, NULL, *self->results, ZARY_N_LANES, &trace->results);
}

/* Never 0 or infinite, so that no estimate passes for a certainty. */
static double get_odds (float logarithm)
{
  return expf (CLAMP (logarithm, -40, 40));
}

ZaryChances zary_network_weigh (const ZaryNetwork *self, const ZarySketch *sketch,
                                const ZaryFirstSums *sums, const ZaryTerms *changes,
                                ZaryTrace *trace)
{
  const int most_won = zary_sketch_get_stake (sketch, &sketch->next);
  const int most_lost = zary_sketch_get_stake (sketch, &sketch->moved);
  ZaryChances odds = { 0 };
  ZaryChances chances = { 0 };
  float results[ZARY_N_LANES];
  double total = 0;

  zary_clues_list (sketch, &trace->clues);
  run_layers (self, sums != NULL ? sums->of : NULL, changes, trace, results);
  for (int i = 0; i < most_won; i++)
    total += odds.win[i] = get_odds (results[i]);
  for (int i = 0; i < most_lost; i++)
    total += odds.lose[i] = get_odds (results[ZARY_MAX_POINTS + i]);
  zary_chances_add (&chances, odds, 1 / total);
  return chances;
}

ZARY_VECTORIZED static void sum_sieve (const ZaryNetwork *self, const ZaryTerms *rows, float *sums)
{
  zary_layer_sum (sums, NULL, *self->sieve, ZARY_SIEVE_WIDTH, rows);
}

void zary_network_sum_sieve (const ZaryNetwork *self, const ZaryTerms *rows, ZarySieveSums *sums)
{
  sum_sieve (self, rows, sums->of);
}

ZARY_VECTORIZED static float sift (const ZaryNetwork *self, const float *start,
                                   const ZaryTerms *changes)
{
  const ZaryLanes *weights = (const ZaryLanes *) self->sieve_score;
  ZaryLanes sums[ZARY_SIEVE_WIDTH / ZARY_N_LANES];
  ZaryLanes score = { 0 };

  zary_layer_sum ((float *) sums, start, *self->sieve, ZARY_SIEVE_WIDTH, changes);
  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++)
    score += weights[i] * (ZaryLanes) ((ZaryLaneBits) sums[i] & (sums[i] > 0));
  return zary_lanes_add_up (&score);
}

float zary_network_sift (const ZaryNetwork *self, const ZarySieveSums *sums,
                         const ZaryTerms *changes)
{
  return sift (self, sums->of, changes);
}
