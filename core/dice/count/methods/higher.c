/* The higher of two rolls is at most t when both are, so its running total is the product of
 * theirs. */
#include "core/dice/count/methods/higher.h"

static double row_time (const ZaryShape *a, const ZaryShape *b)
{
  double a_limbs = zary_shape_get_limbs (a);
  double b_limbs = zary_shape_get_limbs (b);
  return zary_time_to_multiply (a_limbs, b_limbs) + 6 * zary_time_to_add (a_limbs + b_limbs);
}

ZaryCost zary_higher_estimate (const ZaryShape *a, const ZaryShape *b)
{
  ZaryShape shape = zary_shape_max (a, b);
  return (ZaryCost){ (a->length + b->length) * row_time (a, b), zary_shape_get_bytes (&shape) };
}

typedef struct {
  const ZaryTally *tally;
  gsize row;
  mpz_t ways; /* of the rows before it */
} Cursor;

static gint64 next_total (const Cursor *cursor)
{
  return cursor->row < cursor->tally->length ? cursor->tally->rows[cursor->row].total : G_MAXINT64;
}

static void pass (Cursor *cursor, gint64 total)
{
  if (next_total (cursor) == total)
    mpz_add (cursor->ways, cursor->ways, cursor->tally->rows[cursor->row++].ways);
}

ZaryTally *zary_higher (const ZaryPart *a, const ZaryPart *b, ZaryMeter *meter)
{
  g_autoptr (ZaryTally) higher = zary_tally_new (MAX (a->tally->length, b->tally->length));
  Cursor first = { a->tally };
  Cursor second = { b->tally };
  mpz_t below;
  mpz_t ways;
  mpz_inits (first.ways, second.ways, below, ways, NULL);

  double time = row_time (&a->shape, &b->shape);
  while (zary_meter_spend (meter, time)) {
    gint64 total = MIN (next_total (&first), next_total (&second));
    if (total == G_MAXINT64)
      break;
    pass (&first, total);
    pass (&second, total);
    mpz_mul (ways, first.ways, second.ways);
    mpz_sub (ways, ways, below);
    mpz_add (below, below, ways);
    if (mpz_sgn (ways) != 0)
      zary_tally_append (higher, total, ways);
  }
  mpz_clears (first.ways, second.ways, below, ways, NULL);
  return meter->error == NULL ? g_steal_pointer (&higher) : NULL;
}
