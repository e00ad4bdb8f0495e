/* When few dice are dropped, count every die and take the dropped ones out again. With a dice
 * dropped at one end, and faces scoring s₁, s₂, … from that end, every roll obeys the telescoping
 * sum
 *
 *   x^−(dropped) = Σ(t) Σ(i < a) [just i dice come before face t]·x^−(those i)·Δ(t, i),
 *   Δ(t, i) = x^−(a − i)sₜ − x^−(a − i)sₜ₋₁,  without the second term for the first face.
 *
 * Apply it at both ends. The dice that are not set aside then show any faces between two cuts,
 * independently, so they are a plain sum for the recurrence. */
#include "core/dice/count/keep/keep-most.h"

#include "core/dice/count/methods/recurrence.h"
#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"

/* One end of the sorted dice, cut before a face. */
typedef struct {
  guint dropped;
  gint64 scores[2]; /* of that face, and of the one before it */
  guint terms;      /* of Δ */
  mpz_t outside;    /* the weight of the faces before it */
} Cut;

typedef struct {
  const ZaryPool *pool;
  const ZaryTally *faces;
  Cut low, high;
  ZaryBins *bins;
  ZaryMeter *meter;
} Sum;

static gboolean applies (const ZaryPool *pool)
{
  return 2 * zary_pool_get_kept (pool) >= pool->count;
}

/* The terms that cancel reach beyond the totals that can be rolled. */
static ZaryShape get_working_shape (const ZaryPool *pool, const ZaryShape *die)
{
  ZaryShape scores = zary_keep_get_scores (pool, die);
  ZaryShape kept = zary_keep_get_shape (pool, die);
  gint64 margin = (pool->drop_low + pool->drop_high) * (scores.max - scores.min);
  return zary_shape_new (kept.min - margin, kept.max + margin, scores.stride, G_MAXDOUBLE,
                         kept.bits);
}

static ZaryCost estimate (const ZaryPool *pool, const ZaryShape *die)
{
  ZaryShape working = get_working_shape (pool, die);
  ZaryAddend all = { { zary_keep_get_scores (pool, die) }, pool->count };
  all.die.shape.symmetric = FALSE;
  ZaryCost power = zary_recurrence_estimate (&all, 1);

  /* Between two cuts lies a third of the faces on average; after one, a half. */
  double faces = zary_keep_estimate_faces (pool, die);
  gboolean both = pool->drop_low > 0 && pool->drop_high > 0;
  double windows = both ? faces * (faces + 1) / 2 : faces;
  double powers = pool->drop_low + pool->drop_high - both;
  double shifts = MAX (2 * pool->drop_low, 1) * MAX (2.0 * pool->drop_high, 1);
  double adding = zary_time_to_multiply (zary_shape_get_limbs (&working),
                                         powers * (die->bits + 8) / GMP_NUMB_BITS + 1);

  ZaryCost cost = zary_bins_estimate_tally (&working);
  cost.time += windows * (powers * power.time + shifts * working.length * adding) / (both ? 3 : 2) +
               windows * (1000 * powers + 50 * faces);
  cost.bytes += power.bytes;
  return cost;
}

/* @face is the first that the cut leaves in, and @before the one beyond it, or NULL. */
static void move_cut (Cut *cut, const ZaryTallyRow *face, const ZaryTallyRow *before)
{
  cut->scores[0] = face->total;
  cut->terms = before != NULL ? 2 : 1;
  if (before == NULL) {
    mpz_set_ui (cut->outside, 0);
    return;
  }
  cut->scores[1] = before->total;
  mpz_add (cut->outside, cut->outside, before->ways);
}

/* The most dice that can be set aside at this cut. */
static guint get_most_aside (const Cut *cut)
{
  return cut->terms == 1 ? 0 : cut->dropped - 1;
}

static void choose_aside (mpz_ptr ways, const Cut *cut, guint aside, guint of)
{
  g_auto (ZaryInt) factor;
  mpz_init (factor);
  mpz_bin_uiui (factor, of, aside);
  mpz_mul (ways, ways, factor);
  mpz_pow_ui (factor, cut->outside, aside);
  mpz_mul (ways, ways, factor);
}

/* The rolls with @low and @high dice set aside, and the others adding up as in @inside. */
static gboolean add_rolls (Sum *sum, const ZaryTally *inside, guint low, guint high)
{
  g_auto (ZaryInt) ways;
  mpz_init_set_ui (ways, 1);
  choose_aside (ways, &sum->low, low, sum->pool->count);
  choose_aside (ways, &sum->high, high, sum->pool->count - low);
  g_auto (ZaryInt) term;
  mpz_init (term);
  for (guint i = 0; i < sum->low.terms; i++) {
    for (guint j = 0; j < sum->high.terms; j++) {
      gint64 dropped = (sum->low.dropped - low) * sum->low.scores[i] +
                       (sum->high.dropped - high) * sum->high.scores[j];
      mpz_mul_si (term, ways, i == j ? 1 : -1);
      if (!zary_bins_add_rows (sum->bins, inside->rows, inside->length, -dropped, term, sum->meter))
        return FALSE;
    }
  }
  return TRUE;
}

static ZaryTally *merge_faces (const ZaryTally *faces, gsize first, gsize last)
{
  g_autoptr (ZaryBins) bins = zary_bins_new (NULL);
  for (gsize i = first; i <= last; i++) {
    mpz_ptr ways = zary_bins_at (bins, faces->rows[i].total);
    mpz_add (ways, ways, faces->rows[i].ways);
  }
  return zary_bins_to_tally (bins, &(ZaryMeter){ 0 });
}

static gboolean add_window (Sum *sum, gsize first, gsize last)
{
  g_autoptr (ZaryTally) die = merge_faces (sum->faces, first, last);
  ZaryAddend addend = { { zary_shape_of (die), die } };
  guint most_low = get_most_aside (&sum->low);
  guint most_high = get_most_aside (&sum->high);
  for (guint aside = 0; aside <= most_low + most_high; aside++) {
    addend.copies = sum->pool->count - aside;
    g_autoptr (ZaryTally) inside = zary_recurrence_count (&addend, 1, sum->meter);
    if (inside == NULL)
      return FALSE;
    for (guint low = aside - MIN (aside, most_high); low <= MIN (aside, most_low); low++)
      if (!add_rolls (sum, inside, low, aside - low))
        return FALSE;
  }
  return TRUE;
}

/* An end where nothing is dropped is never cut. */
static gboolean add_windows (Sum *sum)
{
  const ZaryTallyRow *rows = sum->faces->rows;
  gsize length = sum->faces->length;
  for (gsize first = 0; first < (sum->low.dropped > 0 ? length : 1); first++) {
    move_cut (&sum->low, &rows[first], first > 0 ? &rows[first - 1] : NULL);
    for (gsize end = length; end > (sum->high.dropped > 0 ? first : length - 1); end--) {
      move_cut (&sum->high, &rows[end - 1], end < length ? &rows[end] : NULL);
      if (!add_window (sum, first, end - 1))
        return FALSE;
    }
  }
  return TRUE;
}

static ZaryTally *count (const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter)
{
  g_autoptr (ZaryTally) faces = zary_keep_list_faces (pool, die->tally);
  ZaryShape working = get_working_shape (pool, &die->shape);
  g_autoptr (ZaryBins) bins = zary_bins_new (&working);
  Sum sum = { pool, faces, { pool->drop_low }, { pool->drop_high }, bins, meter };
  mpz_inits (sum.low.outside, sum.high.outside, NULL);
  gboolean done = add_windows (&sum);
  mpz_clears (sum.low.outside, sum.high.outside, NULL);
  return done ? zary_bins_to_tally (bins, meter) : NULL;
}

const ZaryKeepMethod zary_keep_most = { applies, estimate, count };
