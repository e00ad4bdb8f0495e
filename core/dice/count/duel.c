#include "core/dice/count/duel.h"

#include "core/number/exact.h"

const char *zary_duel_end_get_id (ZaryDuelEnd end)
{
  static const char *const ids[ZARY_DUEL_END_COUNT] = { "beats", "ties", "loses" };
  return ids[end];
}

ZaryCost zary_duel_estimate (const ZaryShape *first, const ZaryShape *second)
{
  double limbs = zary_shape_get_limbs (second);
  double product = zary_time_to_multiply (zary_shape_get_limbs (first), limbs);
  return (ZaryCost){ 2 * first->length * product + second->length * zary_time_to_add (limbs), 0 };
}

static gboolean count_pairs (const ZarySums *first, const ZarySums *second, mpz_ptr beats,
                             mpz_ptr ties, ZaryMeter *meter)
{
  double time = 2 * zary_time_to_multiply ((double) mpz_size (zary_sums_get_outcomes (first)),
                                           (double) mpz_size (zary_sums_get_outcomes (second)));
  g_auto (ZaryInt) lower;
  mpz_init (lower);
  gsize rival = 0;
  gsize rivals = zary_sums_get_length (second);
  for (gsize row = 0; row < zary_sums_get_length (first); row++) {
    gint64 total = zary_sums_get_total (first, row);
    while (rival < rivals && zary_sums_get_total (second, rival) < total)
      mpz_add (lower, lower, zary_sums_get_ways (second, rival++));
    mpz_addmul (beats, zary_sums_get_ways (first, row), lower);
    if (rival < rivals && zary_sums_get_total (second, rival) == total)
      mpz_addmul (ties, zary_sums_get_ways (first, row), zary_sums_get_ways (second, rival));
    if (!zary_meter_spend (meter, time))
      return FALSE;
  }
  return TRUE;
}

/* Cutting @own short changes nothing if it then still lies to one side of all of @rival. */
static double find_error (const ZaryDiceStats *own, const ZaryDiceStats *rival)
{
  ZaryInterval totals =
      zary_interval_join ((ZaryInterval){ (double) rival->min, (double) rival->max }, rival->doubt);
  return own->doubt.low > totals.high || own->doubt.high < totals.low ? 0 : own->cut;
}

ZaryDiceDuel *zary_duel_new (const ZarySums *first, const ZarySums *second, ZaryMeter *meter)
{
  g_auto (ZaryInt) beats;
  mpz_init (beats);
  g_auto (ZaryInt) ties;
  mpz_init (ties);
  if (!count_pairs (first, second, beats, ties, meter))
    return NULL;

  g_auto (ZaryInt) pairs;
  mpz_init (pairs);
  mpz_mul (pairs, zary_sums_get_outcomes (first), zary_sums_get_outcomes (second));
  g_auto (ZaryInt) loses;
  mpz_init (loses);
  mpz_sub (loses, pairs, beats);
  mpz_sub (loses, loses, ties);

  ZaryDiceDuel *self = g_atomic_rc_box_new0 (ZaryDiceDuel);
  const ZaryDiceStats *stats[] = { zary_sums_get_stats (first), zary_sums_get_stats (second) };
  self->error = find_error (stats[0], stats[1]) + find_error (stats[1], stats[0]);
  mpz_srcptr ways[ZARY_DUEL_END_COUNT] = { beats, ties, loses };
  for (ZaryDuelEnd end = 0; end < ZARY_DUEL_END_COUNT; end++) {
    mpq_init (self->chances[end]);
    zary_ratio_set_quotient (self->chances[end], ways[end], pairs);
  }
  return self;
}

ZaryDiceDuel *zary_duel_ref (ZaryDiceDuel *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void duel_clear (gpointer data)
{
  ZaryDiceDuel *self = data;
  for (ZaryDuelEnd end = 0; end < ZARY_DUEL_END_COUNT; end++)
    mpq_clear (self->chances[end]);
}

void zary_duel_unref (ZaryDiceDuel *self)
{
  g_atomic_rc_box_release_full (self, duel_clear);
}
