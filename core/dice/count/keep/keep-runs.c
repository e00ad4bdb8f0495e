/* Number the faces from 0, starting where dice are dropped, and keep K of n dice. Split the faces
 * into runs: one of any weight, then consecutive ones of weight w up to h. Say the last kept die
 * shows t, m dice show more within its run, and i show faces beyond it, whose polynomial is B:
 *
 *   Σ(i) B^i · Σ(m) Σ(t) C(n, j)·C(j, i)·G(t, j)·w^m·x^((K − i)t + m)·(1 − x^(h−t))^m / (1 − x)^m
 *
 * Here j = i + m < K, and G counts the other n − j dice, which all show t but for at most n − K
 * below it. Each numerator has only m + 1 terms, (1 − x)·B has about two for each run, and dividing
 * by 1 − x is a running total, so Horner's rule is quick both in m and in i. */
#include "core/dice/count/keep/keep-runs.h"

#include <math.h>

#include "core/dice/count/keep/stragglers.h"
#include "core/dice/count/tally/packed.h"
#include "core/number/exact.h"

typedef struct {
  mpz_t *at;
  gsize length;
} Integers;

typedef struct {
  guint dice, kept;
  const ZaryTally *faces; /* numbered from 0 */
  const ZaryShape *die, *shape;
  ZaryMeter *meter;
  mpz_t below; /* the weight of the faces passed */

  /* Of one run, with exponents that count from its first face. */
  gsize first, length;
  Integers rests;     /* C(n, j)·G(t, j), at t × K + j */
  Integers binomials; /* C(m, ·) */
  Integers inner;     /* the sum over m */
  ZaryPacked outer;   /* the sum over i */
  ZaryPacked spare;
} Sum;

static gboolean applies (const ZaryPool *pool)
{
  return !pool->counts_successes && (pool->drop_low == 0 || pool->drop_high == 0);
}

static double time_to_start_face (const ZaryShape *shape, guint kept)
{
  double limbs = zary_shape_get_limbs (shape);
  return 2 * zary_time_to_multiply (limbs / 2, limbs / 2) + 20 * zary_time_to_add (1) +
         kept * (12 * zary_time_to_add (limbs) +
                 zary_time_to_multiply (limbs, (double) kept / GMP_NUMB_BITS + 1));
}

/* For one t, with @m dice above it in its run and @dice that are not beyond the run. */
static double time_per_term (const ZaryShape *die, const ZaryShape *shape, double m, double dice)
{
  double limbs = zary_shape_get_limbs (shape);
  double binomial_limbs = m / GMP_NUMB_BITS + 1;
  double weight_limbs = m * (die->bits - log2 (die->length)) / GMP_NUMB_BITS;
  return (m + 1) * zary_time_to_multiply (limbs, binomial_limbs) + dice * zary_time_to_add (limbs) +
         zary_time_to_multiply (limbs, binomial_limbs + fmax (weight_limbs, 0));
}

static double time_per_edge (const ZaryShape *die, const ZaryShape *shape, double terms)
{
  return zary_shape_get_limbs (die) * zary_time_to_add (terms * zary_shape_get_limbs (shape));
}

static ZaryCost estimate (const ZaryPool *pool, const ZaryShape *die)
{
  ZaryShape shape = zary_keep_get_shape (pool, die);
  guint kept = zary_pool_get_kept (pool);
  double runs = fmax (floor (die->edges / 2), 1);
  double slots = kept * zary_shape_get_slots (die);
  double row_bytes = zary_shape_get_bytes (&shape) / shape.length;
  double bytes = ((runs > 1 ? 4 : 3) * slots + 1.5 * kept * die->length / runs) * row_bytes;

  /* The last run has nothing beyond it, and so only one i. */
  double last = kept * time_per_term (die, &shape, kept / 2.0, kept);
  double other = kept * (kept + 1) / 2.0 * time_per_term (die, &shape, kept / 3.0, 2 * kept / 3.0);
  double beyond = kept * (die->edges / 2 * time_per_edge (die, &shape, slots / 2) +
                          slots / 4 * zary_time_to_add (zary_shape_get_limbs (&shape)));
  double time = die->length * time_to_start_face (&shape, kept) +
                die->length / runs * (last + (runs - 1) * other) + (runs - 1) * beyond +
                (slots + kept * (kept + 1) / 2.0 * die->length) * 30;
  return (ZaryCost){ time * zary_time_factor (bytes / 16), bytes };
}

static Integers integers_new (gsize length)
{
  Integers integers = { g_new (mpz_t, length), length };
  for (gsize i = 0; i < length; i++)
    mpz_init (integers.at[i]);
  return integers;
}

static void integers_clear (Integers *integers)
{
  for (gsize i = 0; i < integers->length; i++)
    mpz_clear (integers->at[i]);
  g_free (integers->at);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Integers, integers_clear)

static void divide_by_one_minus_x (mpz_t *terms, gsize length)
{
  for (gsize i = 1; i < length; i++)
    mpz_add (terms[i], terms[i], terms[i - 1]);
}

static gsize measure_run (const ZaryTally *faces, gsize first)
{
  const ZaryTallyRow *rows = &faces->rows[first];
  gsize length = 1;
  while (first + length < faces->length && rows[length].total == rows[length - 1].total + 1 &&
         mpz_cmp (rows[length].ways, rows[1].ways) == 0)
    length++;
  return length;
}

static gboolean count_rests (Sum *sum)
{
  g_auto (ZaryInt) choices;
  mpz_init (choices);
  for (gsize t = 0; t < sum->length; t++) {
    mpz_srcptr weight = sum->faces->rows[sum->first + t].ways;
    g_auto (ZaryStragglers) rest;
    zary_stragglers_init (&rest, weight, sum->below, sum->dice - sum->kept);
    mpz_bin_uiui (choices, sum->dice, sum->kept);
    for (guint j = sum->kept; j-- > 0;) {
      zary_stragglers_add_die (&rest);
      mpz_mul_ui (choices, choices, j + 1);
      mpz_divexact_ui (choices, choices, sum->dice - j);
      mpz_mul (sum->rests.at[t * sum->kept + j], choices, rest.ways);
    }
    mpz_add (sum->below, sum->below, weight);
    if (!zary_meter_spend (sum->meter, time_to_start_face (sum->shape, sum->kept)))
      return FALSE;
  }
  return TRUE;
}

/* The terms of the inner sum for one m, as far as @end. */
static gboolean add_numerators (Sum *sum, guint i, guint m, gsize end)
{
  mpz_t *binomials = sum->binomials.at;
  mpz_set_ui (binomials[0], 1);
  for (guint k = 1; k <= m; k++) {
    mpz_mul_ui (binomials[k], binomials[k - 1], m - k + 1);
    mpz_divexact_ui (binomials[k], binomials[k], k);
  }
  g_auto (ZaryInt) above;
  mpz_init (above);
  g_auto (ZaryInt) factor;
  mpz_init (factor);
  mpz_bin_uiui (above, i + m, i);
  mpz_pow_ui (factor, sum->faces->rows[sum->first + sum->length - 1].ways, m);
  mpz_mul (above, above, factor);

  double time = time_per_term (sum->die, sum->shape, m, sum->kept - i);
  for (gsize t = 0; t + (m > 0) < sum->length; t++) {
    mpz_mul (factor, above, sum->rests.at[t * sum->kept + i + m]);
    gsize at = (sum->kept - i) * t + m;
    for (guint k = 0; k <= m && at < end; k++, at += sum->length - 1 - t)
      (k % 2 == 0 ? mpz_addmul : mpz_submul) (sum->inner.at[at], factor, binomials[k]);
    if (!zary_meter_spend (sum->meter, time))
      return FALSE;
  }
  return TRUE;
}

static gboolean add_inner_sum (Sum *sum, guint i)
{
  gsize end = (sum->kept - i) * (sum->length - 1) + 1;
  for (guint m = sum->length > 1 ? sum->kept - i : 1; m-- > 0;) {
    divide_by_one_minus_x (sum->inner.at, end);
    if (!add_numerators (sum, i, m, end))
      return FALSE;
  }
  for (gsize k = 0; k < end; k++) {
    zary_packed_add_at (&sum->outer, k, sum->inner.at[k]);
    mpz_set_ui (sum->inner.at[k], 0);
  }
  return TRUE;
}

/* (1 − x)·B */
static ZaryTally *list_edges (const Sum *sum)
{
  const ZaryTallyRow *rows = sum->faces->rows;
  gsize beyond = sum->first + sum->length;
  ZaryTally *edges = zary_tally_new (0);
  g_auto (ZaryInt) change;
  mpz_init (change);
  for (gsize i = beyond; i < sum->faces->length; i++) {
    gint64 slot = rows[i].total - rows[sum->first].total;
    mpz_add (change, change, rows[i].ways);
    zary_tally_append (edges, slot, change);
    mpz_neg (change, rows[i].ways);
    if (i + 1 == sum->faces->length || rows[i + 1].total > rows[i].total + 1) {
      zary_tally_append (edges, slot + 1, change);
      mpz_set_ui (change, 0);
    }
  }
  zary_tally_drop_zeros (edges);
  return edges;
}

/* As far as @length terms. Dividing first keeps every coefficient within the number of outcomes. */
static gboolean multiply_by_beyond (Sum *sum, const ZaryTally *edges, gsize length)
{
  ZaryPacked totals = sum->outer;
  sum->outer = sum->spare;
  sum->spare = totals;
  zary_packed_accumulate (&totals, length);
  zary_packed_reset (&sum->outer, length);
  for (gsize e = 0; e < edges->length; e++) {
    gsize shift = edges->rows[e].total;
    zary_packed_add_product (&sum->outer, &totals, length - shift, shift, edges->rows[e].ways);
    if (!zary_meter_spend (sum->meter, time_per_edge (sum->die, sum->shape, (double) length)))
      return FALSE;
  }
  return TRUE;
}

static gboolean add_run (Sum *sum, ZaryPacked *ways)
{
  gint64 start = sum->faces->rows[sum->first].total;
  gsize span = zary_tally_get_max (sum->faces) - start;
  gsize length = sum->kept * span + 1;
  g_autoptr (ZaryTally) edges = list_edges (sum);
  g_auto (Integers) rests G_GNUC_UNUSED = sum->rests = integers_new (sum->length * sum->kept);
  g_auto (Integers) inner G_GNUC_UNUSED = sum->inner =
      integers_new (sum->kept * (sum->length - 1) + 1);
  /* The two change places, and are freed whichever is which. */
  g_auto (ZaryPacked) outer G_GNUC_UNUSED = sum->outer = zary_packed_new (length, ways->width);
  g_auto (ZaryPacked) spare G_GNUC_UNUSED = sum->spare =
      zary_packed_new (edges->length > 0 ? length : 0, ways->width);
  if (!count_rests (sum))
    return FALSE;
  for (guint i = edges->length > 0 ? sum->kept : 1; i-- > 0;)
    if (!add_inner_sum (sum, i) ||
        (i > 0 && !multiply_by_beyond (sum, edges, (sum->kept - i + 1) * span + 1)))
      return FALSE;

  g_auto (ZaryInt) one;
  mpz_init_set_ui (one, 1);
  zary_packed_add_product (ways, &sum->outer, length, sum->kept * start, one);
  return TRUE;
}

static ZaryTally *number_faces (const ZaryTally *die, gint64 origin, gint64 stride)
{
  ZaryTally *faces = zary_tally_new (die->length);
  for (gsize i = 0; i < die->length; i++)
    zary_tally_append (faces, (die->rows[i].total - origin) / stride, die->rows[i].ways);
  if (stride < 0)
    zary_tally_reverse (faces);
  return faces;
}

static ZaryTally *count (const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter)
{
  ZaryShape shape = zary_keep_get_shape (pool, &die->shape);
  guint kept = zary_pool_get_kept (pool);
  gboolean highest = pool->drop_high == 0;
  gint64 origin = highest ? zary_tally_get_min (die->tally) : zary_tally_get_max (die->tally);
  gint64 stride = MAX (die->shape.stride, 1) * (highest ? 1 : -1);
  g_autoptr (ZaryTally) faces = number_faces (die->tally, origin, stride);

  gsize length = kept * zary_tally_get_max (faces) + 1;
  g_auto (ZaryPacked) ways = zary_packed_new (length, (gsize) zary_shape_get_limbs (&shape));
  g_auto (Integers) binomials = integers_new (kept);
  Sum sum = { pool->count, kept, faces, &die->shape, &shape, meter, .binomials = binomials };
  mpz_init (sum.below);
  do {
    sum.first += sum.length;
    sum.length = measure_run (faces, sum.first);
  } while (add_run (&sum, &ways) && sum.first + sum.length < faces->length);
  mpz_clear (sum.below);
  if (meter->error != NULL)
    return NULL;

  ZaryTally *tally = zary_packed_to_tally (&ways, length);
  zary_tally_transform (tally, stride, kept * origin);
  return tally;
}

const ZaryKeepMethod zary_keep_runs = { applies, estimate, count };
