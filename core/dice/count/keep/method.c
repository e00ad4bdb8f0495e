#include "core/dice/count/keep/method.h"

#include <math.h>

#include "core/dice/count/methods/die.h"
#include "core/number/exact.h"

ZaryShape zary_keep_get_scores (const ZaryPool *pool, const ZaryShape *die)
{
  return pool->counts_successes ? zary_die_score_shape (pool, die) : *die;
}

ZaryShape zary_keep_get_shape (const ZaryPool *pool, const ZaryShape *die)
{
  ZaryShape scores = zary_keep_get_scores (pool, die);
  ZaryShape kept = zary_shape_repeat (&scores, zary_pool_get_kept (pool));
  return zary_shape_new (kept.min, kept.max, kept.stride, kept.length, die->bits * pool->count);
}

double zary_keep_estimate_faces (const ZaryPool *pool, const ZaryShape *die)
{
  if (!pool->counts_successes)
    return die->length;

  /* The score can change only at the value of a test, or just after it. */
  gint64 low = MIN (pool->success.value, pool->failure.value);
  gint64 high = MAX (pool->success.value, pool->failure.value);
  const gint64 edges[] = { low, low + 1, high, high + 1 };
  gint64 passed = die->min;
  double faces = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++) {
    if (edges[i] > passed && edges[i] <= die->max) {
      faces += zary_pool_score (pool, edges[i]) != zary_pool_score (pool, passed);
      passed = edges[i];
    }
  }
  return fmin (faces, die->length);
}

ZaryTally *zary_keep_list_faces (const ZaryPool *pool, const ZaryTally *die)
{
  ZaryTally *faces = zary_tally_new (0);
  g_auto (ZaryInt) weight;
  mpz_init (weight);
  for (gsize i = 0; i < die->length; i++) {
    gint64 score = zary_pool_score (pool, die->rows[i].total);
    mpz_add (weight, weight, die->rows[i].ways);
    if (i + 1 == die->length || zary_pool_score (pool, die->rows[i + 1].total) != score) {
      zary_tally_append (faces, score, weight);
      mpz_set_ui (weight, 0);
    }
  }
  return faces;
}
