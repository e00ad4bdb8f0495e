#include "core/dice/count/duel.h"

#include "core/number/exact.h"

ZaryCost zary_duel_estimate (const ZaryShape *first, const ZaryShape *second)
{
  double limbs = zary_shape_get_limbs (second);
  double product = zary_time_to_multiply (zary_shape_get_limbs (first), limbs);
  return (ZaryCost){ 2 * first->length * product + second->length * zary_time_to_add (limbs), 0 };
}

static ZaryDiceDuel *duel_new (void)
{
  ZaryDiceDuel *self = g_new (ZaryDiceDuel, 1);
  mpq_inits (self->beats, self->ties, self->loses, NULL);
  return self;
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
  ZaryDiceDuel *self = duel_new ();
  zary_ratio_set_quotient (self->beats, beats, pairs);
  zary_ratio_set_quotient (self->ties, ties, pairs);
  mpq_set_ui (self->loses, 1, 1);
  mpq_sub (self->loses, self->loses, self->beats);
  mpq_sub (self->loses, self->loses, self->ties);
  return self;
}

ZaryDiceDuel *zary_duel_copy (const ZaryDiceDuel *self)
{
  ZaryDiceDuel *copy = duel_new ();
  mpq_set (copy->beats, self->beats);
  mpq_set (copy->ties, self->ties);
  mpq_set (copy->loses, self->loses);
  return copy;
}

void zary_duel_free (ZaryDiceDuel *self)
{
  mpq_clears (self->beats, self->ties, self->loses, NULL);
  g_free (self);
}
