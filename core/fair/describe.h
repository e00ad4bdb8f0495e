/* What the window, the command line and the exports say about a record of rolls. None of it calls
 * dice fair or rigged. The caller frees every string that is not const. */
#pragma once

#include "core/fair/verdict.h"

/* What was read and what was skipped, a sentence to a line. */
char *zary_fair_describe_reading (const ZaryFairRecord *record);

const char *zary_fair_describe_verdict (ZaryFairVerdict verdict);
/* Why, and how little that proves. */
char *zary_fair_describe_grounds (const ZaryFairFindings *findings);
const char *zary_fair_describe_reminder (void);

char *zary_fair_describe_series (const ZaryFairSeries *series); /* Ivan: 60 rolls */
char *zary_fair_describe_faces (const ZaryFairSeries *series);  /* the six counts */

const char *zary_fair_describe_test (ZaryFairTest test);                            /* Doubles */
char *zary_fair_describe_finding (const ZaryFairSeries *series, ZaryFairTest test); /* 24, 20 ... */
char *zary_fair_describe_p (const ZaryFairSeries *series, ZaryFairTest test);       /* p = 0.327 */
/* Those three on one line. */
char *zary_fair_describe_test_line (const ZaryFairSeries *series, ZaryFairTest test);

/* A mean count, such as 3.3 or 40. */
char *zary_fair_describe_expected (double count);
