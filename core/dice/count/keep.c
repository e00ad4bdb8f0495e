/* Sort the dice of a roll, so that some are skipped, some kept and the rest left. Walking through
 * the faces in that order, all that matters of the faces passed is how many of the kept dice they
 * account for, and with what total. */
#include "core/dice/count/keep.h"

#include <math.h>

#include "core/dice/count/bins.h"
#include "core/dice/count/die.h"
#include "core/dice/count/stragglers.h"
#include "core/number/exact.h"

/* The estimate looks at this many of the faces. */
#define SAMPLES 8

typedef struct {
  guint dice, skipped, kept, left;
} Quota;

typedef struct {
  Quota quota;
  ZaryBins **partial; /* [k]: the rolls with k of the kept dice placed, 0 < k < kept */
  ZaryBins *complete;
  mpz_t before, after; /* the weight of the faces on either side of the current one */
  mpz_t unstarted;     /* the rolls in which no kept die shows a face before it */
  ZaryMeter *meter;
} Walk;

/* The walk starts at the end where fewer dice are dropped. */
static Quota get_quota (const ZaryPool *pool)
{
  return (Quota){ pool->count, MIN (pool->drop_low, pool->drop_high), zary_pool_get_kept (pool),
                  MAX (pool->drop_low, pool->drop_high) };
}

static ZaryShape get_scores (const ZaryPool *pool, const ZaryShape *die)
{
  return pool->counts_successes ? zary_die_score_shape (pool, die) : *die;
}

ZaryShape zary_keep_get_shape (const ZaryPool *pool, const ZaryShape *die)
{
  ZaryShape scores = get_scores (pool, die);
  ZaryShape kept = zary_shape_repeat (&scores, zary_pool_get_kept (pool));
  return zary_shape_new (kept.min, kept.max, kept.stride, kept.length, die->bits * pool->count);
}

/* Neighbours that score alike are walked as one face. */
static double estimate_faces (const ZaryPool *pool, const ZaryShape *die)
{
  if (!pool->counts_successes)
    return die->length;
  double faces = pool->success.relation == ZARY_RELATION_EXACTLY ? 3 : 2;
  if (pool->counts_failures)
    faces += pool->failure.relation == ZARY_RELATION_EXACTLY ? 2 : 1;
  return fmin (faces, die->length);
}

static double limbs_of_dice (const ZaryShape *die, double dice)
{
  return dice * (die->bits + 1) / GMP_NUMB_BITS + 1;
}

/* The powers and products of a face, apart from the rows that they multiply. */
static double time_per_face (Quota quota, const ZaryShape *die)
{
  double limbs = limbs_of_dice (die, quota.dice);
  double small = zary_time_to_multiply (limbs / 2, zary_shape_get_limbs (die));
  return 3 * zary_time_to_multiply (limbs / 2, limbs / 2) +
         (20 + 8 * quota.skipped + 24 * (quota.kept - 1)) * small;
}

/* How many totals @placed dice can have after @passed of the @faces. */
static double estimate_rows (const ZaryShape *scores, guint placed, double passed, double faces)
{
  double spread = placed * (zary_shape_get_slots (scores) - 1) * passed / faces + 1;
  return fmin (fmin (spread, zary_multisets (passed, placed)),
               zary_shape_repeat (scores, placed).length);
}

ZaryCost zary_keep_estimate (const ZaryPool *pool, const ZaryShape *die)
{
  Quota quota = get_quota (pool);
  ZaryShape scores = get_scores (pool, die);
  ZaryShape shape = zary_keep_get_shape (pool, die);
  double faces = estimate_faces (pool, die);
  guint samples = (guint) fmin (faces - 1, SAMPLES);

  ZaryCost cost = zary_bins_estimate_tally (&shape);
  cost.time += faces * time_per_face (quota, die);
  for (guint k = 1; k < quota.kept; k++) {
    ZaryShape partial = zary_shape_repeat (&scores, k);
    partial.bits = (quota.skipped + k) * (die->bits + 1);
    ZaryCost bins = zary_bins_estimate (&partial);
    double limbs = zary_shape_get_limbs (&partial);
    double wanted = quota.kept - k;
    double ending = zary_time_to_multiply (limbs, limbs_of_dice (die, wanted + quota.left));
    double moving = zary_time_to_multiply (limbs, limbs_of_dice (die, wanted / 2));
    double rows = 0;
    for (guint i = 0; i < samples; i++)
      rows += estimate_rows (&scores, k, (i + 0.5) * (faces - 1) / samples + 0.5, faces) / samples;
    /* The first face has nothing to move on, and the last nowhere to move it. */
    cost.time += (faces - 1) * rows * (ending + bins.time) +
                 fmax (faces - 2, 0) * (wanted - 1) * (rows + 4) * (moving + bins.time);
    cost.bytes += bins.bytes;
  }
  return cost;
}

/* The faces in the order of the walk, each with its score for a total. */
static ZaryTally *list_faces (const ZaryPool *pool, const ZaryTally *die)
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
  if (pool->drop_high < pool->drop_low)
    zary_tally_reverse (faces);
  return faces;
}

/* From the rolls with @placed kept dice, those in which @face takes some more, but not all. */
static gboolean place_some (Walk *walk, const ZaryRow *face, guint placed)
{
  gsize length;
  const ZaryRow *rows = zary_bins_get_rows (walk->partial[placed], &length);
  guint free_dice = walk->quota.dice - walk->quota.skipped - placed;
  g_auto (ZaryInt) ways;
  mpz_init_set_ui (ways, 1);
  for (guint more = 1; length > 0 && placed + more < walk->quota.kept; more++) {
    mpz_mul (ways, ways, face->ways);
    mpz_mul_ui (ways, ways, free_dice - more + 1);
    mpz_divexact_ui (ways, ways, more);
    if (!zary_bins_add_rows (walk->partial[placed + more], rows, length, more * face->total, ways,
                             walk->meter))
      return FALSE;
  }
  return TRUE;
}

/* The rolls whose kept dice began on an earlier face. Fuller ones go first, so that none is moved
 * twice. */
static gboolean continue_rolls (Walk *walk, const ZaryRow *face)
{
  g_auto (ZaryStragglers) ending;
  zary_stragglers_init (&ending, face->ways, walk->after, walk->quota.left);
  for (guint placed = walk->quota.kept - 1; placed > 0; placed--) {
    gsize length;
    const ZaryRow *rows = zary_bins_get_rows (walk->partial[placed], &length);
    zary_stragglers_add_die (&ending);
    if (!zary_bins_add_rows (walk->complete, rows, length,
                             (walk->quota.kept - placed) * face->total, ending.ways, walk->meter))
      return FALSE;
    if (mpz_sgn (walk->after) > 0 && !place_some (walk, face, placed))
      return FALSE;
  }
  return TRUE;
}

/* The rolls whose kept dice begin on @face but do not end there. Sets @unfinished to their number.
 */
static void start_rolls (Walk *walk, const ZaryRow *face, mpz_ptr unfinished)
{
  Quota quota = walk->quota;
  g_auto (ZaryStragglers) start;
  zary_stragglers_init (&start, face->ways, walk->before, quota.skipped);
  g_auto (ZaryInt) choices;
  mpz_init (choices);
  mpz_bin_uiui (choices, quota.dice, quota.skipped);

  for (guint placed = 1; placed < quota.kept; placed++) {
    zary_stragglers_add_die (&start);
    mpz_mul_ui (choices, choices, quota.dice - quota.skipped - placed + 1);
    mpz_divexact_ui (choices, choices, quota.skipped + placed);
    mpz_addmul (zary_bins_at (walk->partial[placed], placed * face->total), choices, start.ways);
    mpz_mul (unfinished, unfinished, walk->after);
    mpz_addmul (unfinished, choices, start.ways);
  }
  mpz_pow_ui (choices, walk->after, quota.left + 1);
  mpz_mul (unfinished, unfinished, choices);
}

static gboolean pass_face (Walk *walk, const ZaryRow *face)
{
  g_auto (ZaryInt) unfinished;
  mpz_init (unfinished);
  mpz_sub (walk->after, walk->after, face->ways);
  if (walk->quota.kept > 1) {
    if (!continue_rolls (walk, face))
      return FALSE;
    start_rolls (walk, face, unfinished);
  }
  mpz_add (walk->before, walk->before, face->ways);

  /* In the other rolls that begin here, every kept die shows this face. */
  mpz_ptr alike = zary_bins_at (walk->complete, walk->quota.kept * face->total);
  mpz_add (alike, alike, walk->unstarted);
  zary_stragglers_count (walk->unstarted, walk->after, walk->before, walk->quota.skipped,
                         walk->quota.dice);
  mpz_sub (alike, alike, walk->unstarted);
  mpz_sub (alike, alike, unfinished);
  return TRUE;
}

static void walk_init (Walk *walk, const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter)
{
  ZaryShape scores = get_scores (pool, &die->shape);
  ZaryShape shape = zary_keep_get_shape (pool, &die->shape);
  *walk = (Walk){ .quota = get_quota (pool), .complete = zary_bins_new (&shape), .meter = meter };
  walk->partial = g_new0 (ZaryBins *, walk->quota.kept);
  for (guint k = 1; k < walk->quota.kept; k++) {
    ZaryShape partial = zary_shape_repeat (&scores, k);
    walk->partial[k] = zary_bins_new (&partial);
  }
  mpz_inits (walk->before, walk->after, walk->unstarted, NULL);
  zary_tally_sum (die->tally, walk->after);
  mpz_pow_ui (walk->unstarted, walk->after, pool->count);
}

static void walk_clear (Walk *walk)
{
  for (guint k = 1; k < walk->quota.kept; k++)
    zary_bins_free (walk->partial[k]);
  g_free (walk->partial);
  zary_bins_free (walk->complete);
  mpz_clears (walk->before, walk->after, walk->unstarted, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Walk, walk_clear)

ZaryTally *zary_keep (const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter)
{
  g_autoptr (ZaryTally) faces = list_faces (pool, die->tally);
  g_auto (Walk) walk;
  walk_init (&walk, pool, die, meter);
  double time = time_per_face (walk.quota, &die->shape);
  for (gsize i = 0; i < faces->length; i++)
    if (!pass_face (&walk, &faces->rows[i]) || !zary_meter_spend (meter, time))
      return NULL;
  return zary_bins_to_tally (walk.complete);
}
