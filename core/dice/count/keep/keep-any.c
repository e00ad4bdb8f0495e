/* Sort the dice of a roll, so that some are skipped, some kept and the rest left. Walking through
 * the faces in that order, all that matters of the faces passed is how many of the kept dice they
 * account for, and with what total. */
#include "core/dice/count/keep/keep-any.h"

#include <math.h>

#include "core/dice/count/keep/stragglers.h"
#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"

/* The estimate looks at this many of the faces. */
#define SAMPLES 8
/* To find a row and its bin, however short their counts. */
#define ROW_TIME 10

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

/* How many totals @placed dice can have after the first face, after the first two and so on up to
 * @last of the @faces, all added up. */
static double estimate_rows (const ZaryShape *scores, guint placed, double last, double faces)
{
  double most = zary_shape_repeat (scores, placed).length;
  guint samples = (guint) CLAMP (last, 0, SAMPLES);
  double rows = 0;
  for (guint i = 0; i < samples; i++) {
    double passed = (i + 0.5) * last / samples + 0.5;
    double spread = placed * (zary_shape_get_slots (scores) - 1) * passed / faces + 1;
    rows += fmin (fmin (spread, zary_multisets (passed, placed)), most) * last / samples;
  }
  return rows;
}

static gboolean applies (const ZaryPool *pool)
{
  return TRUE;
}

/* No roll is left unfinished on the last face. */
static ZaryShape get_partial_shape (const ZaryPool *pool, const ZaryShape *die, guint placed)
{
  ZaryShape scores = zary_keep_get_scores (pool, die);
  ZaryShape partial = zary_shape_repeat (&scores, placed);
  double faces = fmax (zary_keep_estimate_faces (pool, die) - 1, 1);
  partial.length = fmin (partial.length, zary_multisets (faces, placed));
  partial.bits = (get_quota (pool).skipped + placed) * (die->bits + 1);
  return partial;
}

static ZaryCost estimate (const ZaryPool *pool, const ZaryShape *die)
{
  Quota quota = get_quota (pool);
  ZaryShape scores = zary_keep_get_scores (pool, die);
  ZaryShape shape = zary_keep_get_shape (pool, die);
  double faces = zary_keep_estimate_faces (pool, die);

  ZaryCost cost = zary_bins_estimate_tally (&shape);
  cost.time += faces * time_per_face (quota, die);
  for (guint k = 1; k < quota.kept; k++) {
    ZaryShape partial = get_partial_shape (pool, die, k);
    ZaryCost bins = zary_bins_estimate (&partial);
    double limbs = zary_shape_get_limbs (&partial);
    double wanted = quota.kept - k;
    double ending = zary_time_to_multiply (limbs, limbs_of_dice (die, wanted + quota.left));
    double moving = zary_time_to_multiply (limbs, limbs_of_dice (die, wanted / 2));
    /* The first face has nothing to move on, and the last nowhere to move it. */
    double moves =
        (wanted - 1) * (estimate_rows (&scores, k, faces - 2, faces) + 4 * fmax (faces - 2, 0));
    cost.time += estimate_rows (&scores, k, faces - 1, faces) * (ROW_TIME + ending + bins.time) +
                 moves * (ROW_TIME + moving + bins.time);
    cost.bytes += bins.bytes;
  }
  /* Every face goes over all the bins again. */
  cost.time *= zary_time_factor (cost.bytes / 2);
  return cost;
}

/* From the rolls with @placed kept dice, those in which @face takes some more, but not all. */
static gboolean place_some (Walk *walk, const ZaryTallyRow *face, guint placed)
{
  gsize length;
  const ZaryTallyRow *rows = zary_bins_get_rows (walk->partial[placed], &length);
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
static gboolean continue_rolls (Walk *walk, const ZaryTallyRow *face)
{
  g_auto (ZaryStragglers) ending;
  zary_stragglers_init (&ending, face->ways, walk->after, walk->quota.left);
  for (guint placed = walk->quota.kept - 1; placed > 0; placed--) {
    gsize length;
    const ZaryTallyRow *rows = zary_bins_get_rows (walk->partial[placed], &length);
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
static void start_rolls (Walk *walk, const ZaryTallyRow *face, mpz_ptr unfinished)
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

static gboolean pass_face (Walk *walk, const ZaryTallyRow *face)
{
  g_auto (ZaryInt) unfinished;
  mpz_init (unfinished);
  mpz_sub (walk->after, walk->after, face->ways);
  if (walk->quota.kept > 1) {
    if (!continue_rolls (walk, face))
      return FALSE;
    if (mpz_sgn (walk->after) > 0)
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
  ZaryShape shape = zary_keep_get_shape (pool, &die->shape);
  *walk = (Walk){ .quota = get_quota (pool), .complete = zary_bins_new (&shape), .meter = meter };
  walk->partial = g_new0 (ZaryBins *, walk->quota.kept);
  for (guint k = 1; k < walk->quota.kept; k++) {
    ZaryShape partial = get_partial_shape (pool, &die->shape, k);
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

static ZaryTally *count (const ZaryPool *pool, const ZaryPart *die, ZaryMeter *meter)
{
  g_autoptr (ZaryTally) faces = zary_keep_list_faces (pool, die->tally);
  if (pool->drop_high < pool->drop_low)
    zary_tally_reverse (faces);
  g_auto (Walk) walk;
  walk_init (&walk, pool, die, meter);
  double time = time_per_face (walk.quota, &die->shape);
  for (gsize i = 0; i < faces->length; i++)
    if (!pass_face (&walk, &faces->rows[i]) || !zary_meter_spend (meter, time))
      return NULL;
  return zary_bins_to_tally (walk.complete, meter);
}

const ZaryKeepMethod zary_keep_any = { applies, estimate, count };
