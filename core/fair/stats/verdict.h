/* What the tests say about a record as a whole. */
#pragma once

#include "core/base/work.h"
#include "core/fair/record/record.h"
#include "core/fair/stats/fit.h"

/* How often, at most, fair dice are called unusual. It is shared out among all the tests made. */
#define ZARY_FAIR_FALSE_ALARMS 0.01
/* Nothing is called unusual in fewer, unless they are handfuls with twice as many dice in all. */
#define ZARY_FAIR_MIN_THROWS 30

typedef enum {
  ZARY_FAIR_TOO_FEW,
  ZARY_FAIR_CONSISTENT,
  ZARY_FAIR_UNUSUAL,
} ZaryFairVerdict;

/* Each needs more of a record than the one before: doubles need pairs, and runs their order too. */
typedef enum {
  ZARY_FAIR_TEST_FACES,
  ZARY_FAIR_TEST_DOUBLES,
  ZARY_FAIR_TEST_RUN,
} ZaryFairTest;

#define ZARY_FAIR_TEST_COUNT 3

/* All the throws, or one player's. */
typedef struct {
  const char *player; /* NULL for all the throws */
  const ZaryFairTally *tally;
  ZaryFairFit fit;
  guint test_count; /* the first so many tests apply */
  double p[ZARY_FAIR_TEST_COUNT];
  gboolean is_unusual[ZARY_FAIR_TEST_COUNT];
  ZaryFairVerdict verdict; /* a series with too few throws is not counted among the tests */
} ZaryFairSeries;

typedef struct {
  const ZaryFairRecord *record;
  ZaryFairVerdict verdict;
  guint tests;
  double threshold; /* a p-value under this is unusual; 0 without any tests */
  guint series_count;
  ZaryFairSeries series[1 + ZARY_FAIR_MAX_PLAYERS]; /* all the throws come first */
} ZaryFairFindings;

/* Fills @self, which then borrows from @record. FALSE if @work is cancelled. */
gboolean zary_fair_judge (ZaryFairFindings *self, const ZaryFairRecord *record, ZaryWork *work,
                          GError **error);

/* What zary_fair_fit_find_detectable gives for the whole record. 0 unless the verdict is
 * "consistent", and some bias would probably have shown. */
double zary_fair_find_detectable (const ZaryFairFindings *self);
