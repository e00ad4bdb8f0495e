/* The judge's words, in the user's language and as plain text. The caller frees every result that
 * is not const. */
#pragma once

#include "core/nardy/judge/counts.h"
#include "core/nardy/judge/estimate.h"

/* "best", "close", "mistake", "blunder" */
const char *zary_judge_describe_grade (ZaryGrade grade);
/* "+0.162" and "0.034" */
char *zary_judge_describe_equity (double equity);
char *zary_judge_describe_loss (double loss);

/* A chance out of @estimate, with the digits that it deserves: "54 %", "< 1 %", or "67.01 %" where
 * exact. It reads 0 % or 100 % only if that is certain. */
char *zary_judge_describe_chance (const ZaryEstimate *estimate, double chance);
/* "about 54 %", or "67.01 %" where exact or certain. */
char *zary_judge_describe_win (const ZaryEstimate *estimate);
/* "+0.162", or from a rollout "+0.162 ± 0.010". */
char *zary_judge_describe_equity_of (const ZaryEstimate *estimate);
/* A sentence on the mars, or NULL where neither side can lose one. "You" are the side whose chances
 * these are. */
char *zary_judge_describe_mars (const ZaryEstimate *estimate);
/* A sentence on how it was found: "An estimate, looking 2 rolls ahead." */
char *zary_judge_describe_method (const ZaryEstimate *estimate);
/* A sentence for a position where one side has no checkers. */
const char *zary_judge_describe_finish (const ZaryPosition *position);
/* That the cube and the score play no part. */
const char *zary_judge_describe_limits (void);

/* A row's heading: "Shots left" */
const char *zary_judge_describe_count (ZaryCount count);
