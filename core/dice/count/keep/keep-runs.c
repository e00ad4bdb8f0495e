/* Number the s faces from 0, starting where dice are dropped, and keep K of n dice. If the last
 * kept die shows t and j dice show more, those j are any roll of the faces above t, of weight w
 * each:
 *
 *   Σ(t) Σ(j < K) C(n, j)·G(t, j)·w^j·x^(Kt + j)·(1 − x^(s−1−t))^j / (1 − x)^j
 *
 * G counts the other n − j dice, which all show t but for at most n − K below it. Each numerator
 * has only j + 1 terms, and dividing by 1 − x is a running total, so Horner's rule in j is quick.
 */
#include "core/dice/count/keep/keep-runs.h"

#include "core/dice/count/keep/stragglers.h"
#include "core/number/exact.h"

typedef struct {
  guint dice, kept, faces;
  mpz_srcptr weight;    /* w */
  ZaryStragglers *rest; /* G, for each t */
  mpz_t *binomials;     /* C(j, i), for the current j */
  mpz_t *ways;
  gsize length;
} Sum;

static gboolean keeps_highest (const ZaryPool *pool)
{
  return pool->drop_high == 0;
}

static mpz_srcptr get_weight (const ZaryPool *pool, const ZaryTally *die, gsize face)
{
  return die->rows[keeps_highest (pool) ? face : die->length - 1 - face].ways;
}

static gboolean applies (const ZaryPool *pool, const ZaryPart *die)
{
  if (pool->depth > 0 || pool->counts_successes || (pool->drop_low > 0 && pool->drop_high > 0) ||
      die->shape.length != zary_shape_get_slots (&die->shape))
    return FALSE;
  for (gsize face = 2; face < die->tally->length; face++)
    if (mpz_cmp (get_weight (pool, die->tally, face), get_weight (pool, die->tally, 1)) != 0)
      return FALSE;
  return TRUE;
}

static double time_to_start_face (const ZaryShape *shape)
{
  double limbs = zary_shape_get_limbs (shape);
  return 2 * zary_time_to_multiply (limbs / 2, limbs / 2) + 20 * zary_time_to_add (1);
}

/* For one t and one j, on average. */
static double time_per_term (const ZaryShape *shape, guint kept)
{
  double limbs = zary_shape_get_limbs (shape);
  double binomial_limbs = kept / 2.0 / GMP_NUMB_BITS + 1;
  return 0.75 * kept * zary_time_to_multiply (limbs, binomial_limbs) +
         (kept + 12) * zary_time_to_add (limbs) + zary_time_to_multiply (limbs, 2 * binomial_limbs);
}

static ZaryCost estimate (const ZaryPool *pool, const ZaryShape *die)
{
  ZaryShape shape = zary_keep_get_shape (pool, die);
  guint kept = zary_pool_get_kept (pool);
  double row_bytes = zary_shape_get_bytes (&shape) / shape.length;
  return (ZaryCost){
    die->length * (time_to_start_face (&shape) + kept * time_per_term (&shape, kept)),
    (2.5 * shape.length + 2 * die->length) * row_bytes,
  };
}

static mpz_t *new_integers (gsize count)
{
  mpz_t *integers = g_new (mpz_t, count);
  for (gsize i = 0; i < count; i++)
    mpz_init (integers[i]);
  return integers;
}

static void free_integers (mpz_t *integers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    mpz_clear (integers[i]);
  g_free (integers);
}

static void sum_clear (Sum *sum)
{
  for (guint t = 0; t < sum->faces; t++)
    zary_stragglers_clear (&sum->rest[t]);
  g_free (sum->rest);
  free_integers (sum->binomials, sum->kept);
  free_integers (sum->ways, sum->length);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sum, sum_clear)

static gboolean sum_init (Sum *sum, const ZaryPool *pool, const ZaryTally *die, double face_time,
                          ZaryMeter *meter)
{
  guint kept = zary_pool_get_kept (pool);
  *sum = (Sum){
    .dice = pool->count,
    .kept = kept,
    .weight = get_weight (pool, die, die->length - 1),
    .rest = g_new (ZaryStragglers, die->length),
    .binomials = new_integers (kept),
    .length = kept * (die->length - 1) + 1,
  };
  sum->ways = new_integers (sum->length);

  g_auto (ZaryInt) below;
  mpz_init (below);
  while (sum->faces < die->length && zary_meter_spend (meter, face_time)) {
    mpz_srcptr weight = get_weight (pool, die, sum->faces);
    zary_stragglers_init (&sum->rest[sum->faces++], weight, below, pool->count - kept);
    mpz_add (below, below, weight);
  }
  return meter->error == NULL;
}

static void divide_by_one_minus_x (Sum *sum)
{
  for (gsize i = 1; i < sum->length; i++)
    mpz_add (sum->ways[i], sum->ways[i], sum->ways[i - 1]);
}

/* Adds @factor·x^(Kt + j)·(1 − x^(s−1−t))^j, as far as the highest total. */
static void add_numerator (Sum *sum, guint t, guint j, mpz_srcptr factor)
{
  gsize at = (gsize) sum->kept * t + j;
  for (guint i = 0; i <= j && at < sum->length; i++, at += sum->faces - 1 - t) {
    if (i % 2 == 0)
      mpz_addmul (sum->ways[at], factor, sum->binomials[i]);
    else
      mpz_submul (sum->ways[at], factor, sum->binomials[i]);
  }
}

static gboolean add_terms (Sum *sum, guint j, double term_time, ZaryMeter *meter)
{
  mpz_set_ui (sum->binomials[0], 1);
  for (guint i = 1; i <= j; i++) {
    mpz_mul_ui (sum->binomials[i], sum->binomials[i - 1], j - i + 1);
    mpz_divexact_ui (sum->binomials[i], sum->binomials[i], i);
  }
  g_auto (ZaryInt) above;
  mpz_init (above);
  g_auto (ZaryInt) factor;
  mpz_init (factor);
  mpz_bin_uiui (above, sum->dice, j);
  mpz_pow_ui (factor, sum->weight, j);
  mpz_mul (above, above, factor);

  for (guint t = 0; t < sum->faces; t++) {
    zary_stragglers_add_die (&sum->rest[t]);
    mpz_mul (factor, above, sum->rest[t].ways);
    add_numerator (sum, t, j, factor);
    if (!zary_meter_spend (meter, term_time))
      return FALSE;
  }
  return TRUE;
}

static ZaryTally *count (const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter)
{
  ZaryShape shape = zary_keep_get_shape (pool, &die->shape);
  g_auto (Sum) sum;
  if (!sum_init (&sum, pool, die->tally, time_to_start_face (&shape), meter))
    return NULL;
  for (guint j = sum.kept; j-- > 0;) {
    divide_by_one_minus_x (&sum);
    if (!add_terms (&sum, j, time_per_term (&shape, sum.kept), meter))
      return NULL;
  }

  ZaryTally *tally = zary_tally_new (sum.length);
  for (gsize i = 0; i < sum.length; i++)
    zary_tally_append (tally, (gint64) i, sum.ways[i]);
  gint64 stride = MAX (shape.stride, 1);
  if (keeps_highest (pool))
    zary_tally_transform (tally, stride, shape.min);
  else
    zary_tally_transform (tally, -stride, shape.max);
  return tally;
}

const ZaryKeepMethod zary_keep_runs = { applies, estimate, count };
