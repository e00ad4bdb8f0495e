#include "core/dice/count/methods/die.h"

#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"

static gboolean is_rerolled (const ZaryPool *pool, const ZaryFace *face)
{
  return pool->reroll != ZARY_REROLL_NONE && zary_dice_test_passes (pool->reroll_test, face->value);
}

/* Rerolled once, a face stands either at once, whatever a second throw would have shown, or as the
 * second throw. Rerolled always, the matching faces are simply not there. */
static gint64 count_chances (const ZaryPool *pool, const ZaryFace *face, gint64 all,
                             gint64 rerolled)
{
  if (pool->reroll == ZARY_REROLL_ONCE)
    return is_rerolled (pool, face) ? rerolled : all + rerolled;
  return is_rerolled (pool, face) ? 0 : 1;
}

ZaryTally *zary_die_throw (const ZaryPool *pool)
{
  gint64 all = 0;
  gint64 rerolled = 0;
  for (guint i = 0; i < pool->faces->len; i++) {
    const ZaryFace *face = zary_pool_get_face (pool, i);
    all += face->weight;
    rerolled += is_rerolled (pool, face) ? face->weight : 0;
  }

  g_autoptr (ZaryTally) throw = zary_tally_new (pool->faces->len);
  g_auto (ZaryInt) ways;
  mpz_init (ways);
  g_auto (ZaryInt) weight;
  mpz_init (weight);
  for (guint i = 0; i < pool->faces->len; i++) {
    const ZaryFace *face = zary_pool_get_face (pool, i);
    mpz_set_si (weight, face->weight);
    mpz_addmul_ui (ways, weight, (gulong) count_chances (pool, face, all, rerolled));
    gboolean joins_next =
        i + 1 < pool->faces->len && zary_pool_get_face (pool, i + 1)->value <= pool->floor;
    if (!joins_next && mpz_sgn (ways) != 0) {
      zary_tally_append (throw, MAX (face->value, pool->floor), ways);
      mpz_set_ui (ways, 0);
    }
  }

  /* An ordinary die has as many outcomes as faces, even where the floor makes them alike. */
  if (pool->reroll == ZARY_REROLL_NONE && all == pool->faces->len)
    return g_steal_pointer (&throw);
  return zary_tally_reduce (throw);
}

ZaryShape zary_die_score_shape (const ZaryPool *pool, const ZaryShape *die)
{
  return zary_shape_new (pool->counts_failures ? -1 : 0, 1, 1, die->length, die->bits);
}

ZaryTally *zary_die_score (const ZaryPool *pool, const ZaryTally *die)
{
  ZaryShape scores = zary_shape_new (-1, 1, 1, 3, 0);
  g_autoptr (ZaryBins) bins = zary_bins_new (&scores);
  for (gsize i = 0; i < die->length; i++) {
    mpz_ptr ways = zary_bins_at (bins, zary_pool_score (pool, die->rows[i].total));
    mpz_add (ways, ways, die->rows[i].ways);
  }
  return zary_bins_to_tally (bins, &(ZaryMeter){ 0 });
}
