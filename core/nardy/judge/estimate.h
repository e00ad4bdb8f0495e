/* What the judge says of a position or a play, and how it came by that. */
#pragma once

#include "core/nardy/judge/network/chances.h"
#include "core/nardy/judge/search/rollout.h"
#include "core/nardy/moves/plays.h"

typedef enum {
  ZARY_METHOD_EXACT,     /* a small race, or a result that is certain */
  ZARY_METHOD_ONE_SIDED, /* a larger race: each side's own number of rolls */
  ZARY_METHOD_NETWORK,
  ZARY_METHOD_ROLLOUT,
} ZaryMethod;

typedef struct {
  ZaryChances chances;
  double equity; /* under the judge's scoring */
  ZaryMethod method;
  int depth;
  ZaryRollout rollout; /* has games only if that is the method */
  double error;        /* the standard error of its equity */
} ZaryEstimate;

typedef struct {
  ZaryPlay play;         /* with no steps where the roll has no move */
  ZaryEstimate estimate; /* for the side that makes it */
  double loss;           /* against the best play of the roll */
} ZaryRankedPlay;

typedef enum {
  ZARY_GRADE_BEST,
  ZARY_GRADE_CLOSE,
  ZARY_GRADE_MISTAKE,
  ZARY_GRADE_BLUNDER,
} ZaryGrade;

/* The method becomes exact if @chances are certain. */
ZaryEstimate zary_estimate_of (ZaryChances chances, ZaryScoring scoring, ZaryMethod method,
                               int depth);
/* Whether a deeper look or a rollout could improve it. */
gboolean zary_estimate_is_open (const ZaryEstimate *self);
ZaryGrade zary_grade_of (double loss);
