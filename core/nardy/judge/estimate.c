#include "core/nardy/judge/estimate.h"

ZaryEstimate zary_estimate_of (ZaryChances chances, ZaryScoring scoring, ZaryMethod method,
                               int depth)
{
  return (ZaryEstimate){
    .chances = chances,
    .equity = zary_chances_get_equity (chances, scoring),
    .method = zary_chances_are_certain (chances) ? ZARY_METHOD_EXACT : method,
    .depth = depth,
  };
}

gboolean zary_estimate_is_open (const ZaryEstimate *self)
{
  return self->method == ZARY_METHOD_NETWORK || self->method == ZARY_METHOD_ROLLOUT;
}

ZaryGrade zary_grade_of (double loss)
{
  /* A loss that rounds to 0.000 is none. The others are the bounds that players are used to. */
  if (loss < 0.0005)
    return ZARY_GRADE_BEST;
  if (loss < 0.02)
    return ZARY_GRADE_CLOSE;
  return loss < 0.08 ? ZARY_GRADE_MISTAKE : ZARY_GRADE_BLUNDER;
}
