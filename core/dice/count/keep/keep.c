#include "core/dice/count/keep/keep.h"

#include "core/dice/count/keep/keep-any.h"
#include "core/dice/count/keep/keep-most.h"
#include "core/dice/count/keep/keep-runs.h"

const ZaryKeepMethod *zary_keep_choose (const ZaryPool *pool, const ZaryShape *die)
{
  const ZaryKeepMethod *methods[] = { &zary_keep_any, &zary_keep_runs, &zary_keep_most };
  const ZaryKeepMethod *best = NULL;
  double best_time = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++) {
    if (!methods[i]->applies (pool))
      continue;
    double time = methods[i]->estimate (pool, die).time;
    if (best == NULL || time < best_time) {
      best = methods[i];
      best_time = time;
    }
  }
  return best;
}
