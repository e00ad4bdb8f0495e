/* The judge's networks. Each phase of a game has a large one, which gives the chances, and a small
 * sieve, which only tells the plays that are worth showing to the large one. */
#pragma once

#include "core/nardy/judge/network/chances.h"
#include "core/nardy/judge/network/clues.h"

enum {
  ZARY_FIRST_WIDTH = 384,
  ZARY_CLUE_WIDTH = 128, /* the first units, which see the clues as well as the checkers */
  ZARY_SECOND_WIDTH = 64,
  ZARY_THIRD_WIDTH = 32,
  ZARY_SIEVE_WIDTH = 64,
};

/* The last row of each table is for the constant input. */
typedef struct {
  float checkers[ZARY_N_CHECKER_ROWS + 1][ZARY_FIRST_WIDTH];
  float clues[ZARY_N_CLUES + 1][ZARY_CLUE_WIDTH];
  float second[ZARY_FIRST_WIDTH + 1][ZARY_SECOND_WIDTH];
  float third[ZARY_SECOND_WIDTH + 1][ZARY_THIRD_WIDTH];
  float results[ZARY_THIRD_WIDTH + 1][ZARY_N_LANES]; /* wins, then losses, then two unused */
  float sieve[ZARY_N_CHECKER_ROWS + 1][ZARY_SIEVE_WIDTH];
  float sieve_score[1][ZARY_SIEVE_WIDTH];
} __attribute__ ((aligned (64))) ZaryNetwork;

/* The sums of the checkers' rows on one board, from which those of its plays differ by little. */
typedef struct {
  float of[ZARY_FIRST_WIDTH];
} __attribute__ ((aligned (64))) ZaryFirstSums;

typedef struct {
  float of[ZARY_SIEVE_WIDTH];
} __attribute__ ((aligned (64))) ZarySieveSums;

/* The inputs of each layer for one board; the trainer works back through them. */
typedef struct {
  ZaryTerms clues, second, third, results;
} ZaryTrace;

void zary_network_sum_first (const ZaryNetwork *self, const ZaryTerms *rows, ZaryFirstSums *sums);
/* The chances of the side that has moved on @sketch, whose rows are those of @sums with @changes.
 * @sums may be NULL. */
ZaryChances zary_network_weigh (const ZaryNetwork *self, const ZarySketch *sketch,
                                const ZaryFirstSums *sums, const ZaryTerms *changes,
                                ZaryTrace *trace);

void zary_network_sum_sieve (const ZaryNetwork *self, const ZaryTerms *rows, ZarySieveSums *sums);
/* The logarithm of how likely a play is to be the best, but for a constant that all plays share. */
float zary_network_sift (const ZaryNetwork *self, const ZarySieveSums *sums,
                         const ZaryTerms *changes);
