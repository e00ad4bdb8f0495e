/* What the tests say about a record as a whole. */
#pragma once

#include "core/base/work.h"
#include "core/fair/record/record.h"

/* How often, at most, fair dice are called unusual. It is shared out among all the tests made. */
#define ZARY_FAIR_FALSE_ALARMS 0.01

typedef enum {
  ZARY_FAIR_TOO_FEW,
  ZARY_FAIR_CONSISTENT,
  ZARY_FAIR_UNUSUAL,
} ZaryFairVerdict;

typedef enum {
  ZARY_FAIR_TEST_FACES,
  ZARY_FAIR_TEST_DOUBLES,
  ZARY_FAIR_TEST_RUN,
} ZaryFairTest;

#define ZARY_FAIR_TEST_COUNT 3

/* All the rolls, or one player's. */
typedef struct {
  const char *player; /* NULL for all the rolls */
  const ZaryFairTally *tally;
  guint rolls;
  double chi_square;
  double p[ZARY_FAIR_TEST_COUNT];
  gboolean is_unusual[ZARY_FAIR_TEST_COUNT];
  ZaryFairVerdict verdict; /* a series with too few rolls is not counted among the tests */
} ZaryFairSeries;

typedef struct {
  const ZaryFairRecord *record;
  ZaryFairVerdict verdict;
  guint tests;
  double threshold; /* a p-value under this is unusual; 0 without any tests */
  gboolean folded;  /* the table of rolls has 21 cells */
  guint series_count;
  ZaryFairSeries series[1 + ZARY_FAIR_MAX_PLAYERS]; /* all the rolls come first */
} ZaryFairFindings;

/* Fills @self, which then borrows from @record. FALSE if @work is cancelled. */
gboolean zary_fair_judge (ZaryFairFindings *self, const ZaryFairRecord *record, ZaryWork *work,
                          GError **error);
