/* A die that explodes n times and then stops is the sum of n exploding throws and one that is not.
 * The throws that it never makes could have shown anything, which multiplies its ways. */
#include "core/dice/count/methods/explode.h"

#include <math.h>

#include "core/dice/count/methods/convolve.h"
#include "core/dice/count/methods/die.h"
#include "core/dice/count/tally/bins.h"
#include "core/dice/tree/evaluate.h"
#include "core/number/exact.h"

#define THROW_TIME 1500

/* The results of one throw. Some explode; it may be that none stop. */
typedef struct {
  ZaryPart any, exploding, stopping;
} Throw;

static ZaryPart select_results (const ZaryPool *pool, const ZaryTally *results, gboolean exploding,
                                gboolean stopping)
{
  g_autoptr (ZaryTally) chosen = zary_tally_new (0);
  for (gsize i = 0; i < results->length; i++) {
    const ZaryTallyRow *row = &results->rows[i];
    if (zary_dice_test_passes (pool->trigger, row->total) ? exploding : stopping)
      zary_tally_append (chosen, row->total, row->ways);
  }
  if (chosen->length == 0)
    return (ZaryPart){ 0 };

  gboolean scored = pool->explode == ZARY_EXPLODE_SEPARATE && pool->counts_successes;
  ZaryTally *tally = scored ? zary_die_score (pool, chosen) : g_steal_pointer (&chosen);
  /* Each extra roll counts one less, which is charged to the throw that brings it. */
  if (pool->explode == ZARY_EXPLODE_PENETRATING && !stopping)
    zary_tally_transform (tally, 1, -1);
  return (ZaryPart){ zary_shape_of (tally), tally };
}

static Throw split_throw (const ZaryPool *pool, const ZaryTally *results)
{
  return (Throw){ select_results (pool, results, TRUE, TRUE),
                  select_results (pool, results, TRUE, FALSE),
                  select_results (pool, results, FALSE, TRUE) };
}

static void throw_clear (Throw *throw)
{
  zary_tally_free (throw->any.tally);
  zary_tally_free (throw->exploding.tally);
  g_clear_pointer (&throw->stopping.tally, zary_tally_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Throw, throw_clear)

static ZaryShape get_shape (const Throw *throw, guint depth)
{
  const ZaryShape *any = &throw->any.shape;
  ZaryShape chain = zary_shape_repeat (&throw->exploding.shape, depth);
  if (throw->stopping.tally == NULL)
    return zary_shape_add (&chain, any);

  gint64 stride = zary_gcd (any->stride, throw->exploding.shape.min);
  double length = chain.length * (depth * throw->stopping.shape.length + any->length);
  ZaryShape shape = zary_shape_new (any->min + MIN (chain.min, 0), any->max + MAX (chain.max, 0),
                                    stride, length, any->bits * (depth + 1));
  if (stride == any->stride && stride == throw->stopping.shape.stride)
    shape.edges =
        fmin (shape.edges, chain.length * (depth * throw->stopping.shape.edges + any->edges));
  return shape;
}

ZaryCost zary_explode_estimate (const ZaryPool *pool, const ZaryTally *throw, ZaryShape *shape)
{
  g_auto (Throw) split = split_throw (pool, throw);
  *shape = get_shape (&split, pool->depth);

  /* Longer chains cost more; the one two thirds of the way is about the mean. */
  guint typical = (2 * pool->depth + 2) / 3;
  ZaryShape shorter = zary_shape_repeat (&split.exploding.shape, typical - 1);
  ZaryShape chain = zary_shape_repeat (&split.exploding.shape, typical);
  ZaryShape ended = zary_shape_add (&chain, &split.any.shape);
  double ended_limbs = zary_shape_get_limbs (&ended);
  double adding = zary_time_to_multiply (ended_limbs, zary_shape_get_limbs (shape) / 2) +
                  zary_bins_estimate (shape).time;
  double level = THROW_TIME + zary_convolve_estimate (&chain, &split.any.shape, &ended).time +
                 zary_convolve_estimate (&shorter, &split.exploding.shape, &chain).time +
                 ended.length * adding;

  ZaryShape longest = zary_shape_repeat (&split.exploding.shape, pool->depth);
  ZaryShape last = zary_shape_add (&longest, &split.any.shape);
  ZaryCost cost = zary_bins_estimate_tally (shape);
  cost.time = 2 * cost.time + (pool->depth + 1) * level;
  cost.bytes += zary_convolve_estimate (&longest, &split.any.shape, &last).bytes;
  return cost;
}

static gboolean add_ending (ZaryBins *bins, const ZaryPart *chain, const ZaryPart *last,
                            mpz_srcptr unthrown, ZaryMeter *meter)
{
  if (last->tally == NULL)
    return TRUE;
  ZaryShape shape = zary_shape_add (&chain->shape, &last->shape);
  g_autoptr (ZaryTally) ended = zary_convolve (chain, last, &shape, meter);
  return ended != NULL && zary_bins_add_rows (bins, ended->rows, ended->length, 0, unthrown, meter);
}

static ZaryTally *add_chains (const Throw *throw, guint depth, ZaryMeter *meter)
{
  g_auto (ZaryInt) outcomes;
  mpz_init (outcomes);
  g_auto (ZaryInt) unthrown;
  mpz_init (unthrown);
  zary_tally_sum (throw->any.tally, outcomes);
  mpz_pow_ui (unthrown, outcomes, depth);

  ZaryShape shape = get_shape (throw, depth);
  g_autoptr (ZaryBins) bins = zary_bins_new (&shape);
  g_autoptr (ZaryTally) exploded = zary_tally_new (1);
  zary_tally_append_small (exploded, 0, 1);

  for (guint n = 0; exploded != NULL; n++) {
    g_autoptr (ZaryTally) shorter = g_steal_pointer (&exploded);
    ZaryPart chain = { zary_shape_repeat (&throw->exploding.shape, n), shorter };
    if (!add_ending (bins, &chain, n < depth ? &throw->stopping : &throw->any, unthrown, meter))
      break;
    if (n == depth)
      return zary_bins_to_tally (bins, meter);
    ZaryShape longer = zary_shape_repeat (&throw->exploding.shape, n + 1);
    exploded = zary_convolve (&chain, &throw->exploding, &longer, meter);
    mpz_divexact (unthrown, unthrown, outcomes);
  }
  return NULL;
}

ZaryTally *zary_explode (const ZaryPool *pool, const ZaryTally *throw, ZaryMeter *meter)
{
  g_auto (Throw) split = split_throw (pool, throw);
  g_autoptr (ZaryTally) die = add_chains (&split, pool->depth, meter);
  return die != NULL ? zary_tally_reduce (die) : NULL;
}
