#include "core/dice/count/methods/die.h"

#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"

ZaryTally *zary_die_list_faces (const ZaryPool *pool)
{
  ZaryTally *faces = zary_tally_new (pool->faces->len);
  for (guint i = 0; i < pool->faces->len; i++)
    zary_tally_append_small (faces, zary_pool_get_face (pool, i)->value,
                             zary_pool_get_face (pool, i)->weight);
  return faces;
}

static void add_passing (const ZaryTally *die, ZaryDiceTest test, mpz_ptr ways)
{
  for (gsize i = 0; i < die->length; i++)
    if (zary_dice_test_passes (test, die->rows[i].total))
      mpz_add (ways, ways, die->rows[i].ways);
}

double zary_die_get_share (const ZaryTally *die, ZaryDiceTest test)
{
  g_auto (ZaryRatio) share;
  mpq_init (share);
  add_passing (die, test, mpq_numref (share));
  zary_tally_sum (die, mpq_denref (share));
  return mpq_get_d (share);
}

/* Rerolled once, a face stands either at once, whatever a second throw would have shown, or as the
 * second throw. Rerolled always, the matching faces are simply not there. */
ZaryTally *zary_die_throw (const ZaryPool *pool, const ZaryTally *faces)
{
  mpz_t all;
  mpz_t matching; /* the chances to stand of a face that is rerolled */
  mpz_t other;
  mpz_t ways;
  mpz_inits (all, matching, other, ways, NULL);
  zary_tally_sum (faces, all);
  mpz_set_ui (other, 1);
  if (pool->reroll == ZARY_REROLL_ONCE) {
    add_passing (faces, pool->reroll_test, matching);
    mpz_add (other, all, matching);
  }

  g_autoptr (ZaryTally) throw = zary_tally_new (faces->length);
  for (gsize i = 0; i < faces->length; i++) {
    const ZaryTallyRow *face = &faces->rows[i];
    gboolean matches =
        pool->reroll != ZARY_REROLL_NONE && zary_dice_test_passes (pool->reroll_test, face->total);
    mpz_addmul (ways, face->ways, matches ? matching : other);
    gboolean joins_next = i + 1 < faces->length && face[1].total <= pool->floor;
    if (!joins_next && mpz_sgn (ways) != 0) {
      zary_tally_append (throw, MAX (face->total, pool->floor), ways);
      mpz_set_ui (ways, 0);
    }
  }

  /* An ordinary die or a roll keeps its outcomes, even where the floor makes them alike. */
  gboolean ordinary = pool->die == ZARY_DIE_ROLL || mpz_cmp_ui (all, faces->length) == 0;
  mpz_clears (all, matching, other, ways, NULL);
  return pool->reroll == ZARY_REROLL_NONE && ordinary ? g_steal_pointer (&throw)
                                                      : zary_tally_reduce (throw);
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
