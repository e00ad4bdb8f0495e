/* What the window, the command line and the exports say about a record of rolls. None of it calls
 * dice fair or rigged. The caller frees every string that is not const. */
#pragma once

#include "core/fair/stats/verdict.h"

const char *zary_fair_describe_verdict (ZaryFairVerdict verdict);
/* The verdict as it may stand beside one test: never "unusual" for what another has found. */
const char *zary_fair_describe_test_verdict (const ZaryFairFindings *findings,
                                             const ZaryFairSeries *series, ZaryFairTest test);
/* Why, and how little that proves. */
char *zary_fair_describe_grounds (const ZaryFairFindings *findings);
/* The size of bias that a consistent record would have shown. NULL for any other. */
char *zary_fair_describe_power (const ZaryFairFindings *findings);
const char *zary_fair_describe_reminder (void);
/* A few paragraphs on the tests that apply. */
char *zary_fair_describe_method (const ZaryFairSeries *series);

const char *zary_fair_describe_owner (const ZaryFairSeries *series); /* Ivan */
char *zary_fair_describe_series (const ZaryFairSeries *series);      /* Ivan: 60 rolls */
char *zary_fair_describe_faces (const ZaryFairSeries *series);       /* the counts */

const char *zary_fair_describe_test (const ZaryFairSeries *series, ZaryFairTest test); /* Doubles */
/* "24 seen, 20 expected"; that after the test's name; "p = 0.327"; and all on one line. */
char *zary_fair_describe_finding (const ZaryFairSeries *series, ZaryFairTest test);
char *zary_fair_describe_result (const ZaryFairSeries *series, ZaryFairTest test);
char *zary_fair_describe_p (const ZaryFairSeries *series, ZaryFairTest test);
char *zary_fair_describe_test_line (const ZaryFairSeries *series, ZaryFairTest test);

/* A mean count, such as 3.3 or 40. */
char *zary_fair_describe_expected (double count);
