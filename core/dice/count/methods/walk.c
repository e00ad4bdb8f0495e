/* Walks the faces from the highest down. A state is the dice that have yet to show a face and what
 * each feature has seen. Of n such dice, k show a face of weight w in C(n, k)·w^k ways. */
#include "core/dice/count/methods/walk.h"

#include <math.h>

#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"

#define MOVE_TIME 60
#define STATE_BYTES 64
#define SAMPLES 48

/* The numbers of a state. The features follow, and then the dice left of each kind. */
typedef enum {
  SHOWN,  /* the dice on this face so far */
  PLACED, /* those on earlier faces, as far as that matters */
  RUN,
  FIRST_FEATURE,
} Field;

typedef struct {
  ZaryTuples *keys;
  GArray *ways; /* of mpz_t */
} States;

typedef struct {
  const ZaryTally *faces;
  gsize rows; /* yet to be passed */
  mpz_t rest; /* their weight */
} Kind;

typedef struct {
  const ZaryPool *pool;
  const ZaryWanted *wanted;
  GArray *kinds;
  gint64 places;  /* past so many dice, no feature needs to know how many */
  gint64 horizon; /* or anything else */
  gboolean follows_runs;

  gsize width;
  gint64 *key; /* scratch */
  mpz_t term, scratch;
  States states;
  ZaryBins *results;
  double move_time;
  ZaryMeter *meter;
} Walk;

static gboolean brings_dice (const ZaryPool *pool)
{
  return pool->depth > 0 && pool->explode == ZARY_EXPLODE_SEPARATE;
}

static gint64 count_most_dice (const ZaryPool *pool)
{
  return (gint64) pool->count * (brings_dice (pool) ? pool->depth + 1 : 1);
}

static void measure_features (Walk *walk)
{
  const ZaryPool *pool = walk->pool;
  gboolean only_highest = TRUE;
  for (guint i = 0; i < walk->wanted->count; i++) {
    ZaryFeature feature = walk->wanted->features[i];
    walk->places = MAX (walk->places, zary_feature_get_places (feature));
    walk->follows_runs |= feature.kind == ZARY_FEATURE_STRAIGHT;
    only_highest &= zary_feature_get_places (feature) > 0;
  }
  walk->places += pool->drop_high;
  walk->horizon =
      MIN (count_most_dice (pool) - pool->drop_low, only_highest ? walk->places : G_MAXINT64);
  if (!brings_dice (pool))
    walk->places = pool->count;
}

/* The estimate */

static double estimate_states (const Walk *walk, const ZaryShape *die, double placed, double kept)
{
  double states = 1;
  for (guint i = 0; i < walk->wanted->count; i++)
    states *=
        zary_feature_estimate_states (walk->wanted->features[i], walk->pool, die, placed, kept);
  return fmin (states, zary_multisets (die->length, placed));
}

/* How many states the dice that explode can leave behind. */
static double estimate_chains (const Walk *walk, const ZaryPart *throw)
{
  ZaryShape exploding = throw->shape;
  exploding.length = 0;
  for (gsize i = 0; i < throw->tally->length; i++)
    exploding.length += zary_dice_test_passes (walk->pool->trigger, throw->tally->rows[i].total);
  double most = (double) count_most_dice (walk->pool);
  return (most + 1) * estimate_states (walk, &exploding, most / 2, most);
}

static double time_per_move (const Walk *walk, double limbs, const ZaryShape *die)
{
  return MOVE_TIME + 4 * (double) walk->width +
         3 * zary_time_to_multiply (limbs, zary_shape_get_limbs (die));
}

static ZaryShape merge_kinds (const ZaryAddend *kinds, guint count)
{
  ZaryShape die = kinds[0].die.shape;
  for (guint i = 1; i < count; i++) {
    const ZaryShape *other = &kinds[i].die.shape;
    die = zary_shape_new (MIN (die.min, other->min), MAX (die.max, other->max), 1,
                          die.length + other->length, fmax (die.bits, other->bits));
  }
  return die;
}

static double count_bits (const ZaryPool *pool, const ZaryAddend *kinds, guint count)
{
  double bits = 0;
  for (guint i = 0; i < count; i++)
    bits += kinds[i].die.shape.bits * kinds[i].copies * (brings_dice (pool) ? pool->depth + 1 : 1);
  return bits;
}

ZaryCost zary_walk_estimate (const ZaryPool *pool, const ZaryAddend *kinds, guint count,
                             const ZaryWanted *wanted, ZaryShape *result)
{
  Walk walk = { pool, wanted, .width = FIRST_FEATURE + wanted->count + count };
  measure_features (&walk);
  ZaryShape die = merge_kinds (kinds, count);
  double dice = pool->count;
  double kept = zary_pool_get_kept (pool);
  /* The ways in which a number of dice left can be shared among the kinds, on average. */
  double shares = 1 / (dice + 1);
  for (guint i = 0; i < count; i++)
    shares *= kinds[i].copies + 1;
  double chains = brings_dice (pool) ? estimate_chains (&walk, &kinds[0].die) : 1;

  double states = 1;
  double moves = 1;
  gint64 horizon = MIN (walk.horizon, pool->count);
  gint64 step = horizon / SAMPLES + 1;
  for (gint64 placed = step / 2; placed < horizon; placed += step) {
    double seen = fmax ((double) placed - pool->drop_high, 0);
    double most = estimate_states (&walk, &die, seen, kept);
    states += (double) step * most;
    moves += (double) step * fmin (die.length * most, zary_multisets (die.length, seen + 1)) *
             (dice - (double) placed + count);
  }

  *result = (ZaryShape){ .length = chains * estimate_states (&walk, &die, kept, kept),
                         .bits = count_bits (pool, kinds, count) };
  double limbs = zary_shape_get_limbs (result);
  double held = chains * shares * states * (count > 1 ? 4 : 2) + result->length;
  ZaryCost cost = zary_bins_estimate_scattered (result);
  cost.bytes += held * (STATE_BYTES + limbs * sizeof (mp_limb_t) +
                        zary_tuples_estimate_bytes ((double) walk.width));
  cost.time += chains * shares * (count > 1 ? 2 : 1) * moves * time_per_move (&walk, limbs, &die) *
               zary_time_factor (cost.bytes);
  if (brings_dice (pool))
    cost.time +=
        pow (dice + 1, 3) * pow (pool->depth + 1, 2) / 6 * time_per_move (&walk, limbs, &die);
  return cost;
}

/* The count */

static void ways_clear (gpointer data)
{
  mpz_clear (data);
}

static States states_new (gsize width)
{
  States states = { zary_tuples_new (width), g_array_new (FALSE, FALSE, sizeof (mpz_t)) };
  g_array_set_clear_func (states.ways, ways_clear);
  return states;
}

static void states_clear (States *states)
{
  zary_tuples_free (states->keys);
  g_array_unref (states->ways);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (States, states_clear)

static mpz_ptr get_ways (const States *states, gsize index)
{
  return g_array_index (states->ways, mpz_t, index);
}

static mpz_ptr find_ways (States *states, const gint64 *key)
{
  gsize index = zary_tuples_add (states->keys, key);
  if (index == states->ways->len) {
    g_array_set_size (states->ways, states->ways->len + 1);
    mpz_init (get_ways (states, index));
  }
  return get_ways (states, index);
}

/* Returns the states so far, and starts on the next. */
static States take_states (Walk *walk)
{
  States earlier = walk->states;
  walk->states = states_new (walk->width);
  return earlier;
}

static Kind *get_kind (const Walk *walk, guint index)
{
  return &g_array_index (walk->kinds, Kind, index);
}

static gint64 *get_left (const Walk *walk, gint64 *key)
{
  return &key[FIRST_FEATURE + walk->wanted->count];
}

/* The dice left may show any faces that remain. */
static void finish_state (Walk *walk, gint64 *key, mpz_srcptr ways)
{
  const ZaryWanted *wanted = walk->wanted;
  gint64 total = wanted->results != NULL
                     ? (gint64) zary_tuples_add (wanted->results, &key[FIRST_FEATURE])
                     : key[FIRST_FEATURE];
  g_auto (ZaryInt) rolls;
  mpz_init_set (rolls, ways);
  for (guint i = 0; i < walk->kinds->len; i++) {
    mpz_pow_ui (walk->scratch, get_kind (walk, i)->rest, (gulong) get_left (walk, key)[i]);
    mpz_mul (rolls, rolls, walk->scratch);
  }
  mpz_ptr sum = zary_bins_at (walk->results, total);
  mpz_add (sum, sum, rolls);
}

/* Shows the features what is kept of the dice on @face. Returns whether any more can matter. */
static gboolean close_face (const Walk *walk, gint64 *key, gint64 face, gboolean adjoins_next)
{
  const ZaryPool *pool = walk->pool;
  gint64 left = 0;
  for (guint i = 0; i < walk->kinds->len; i++)
    left += get_left (walk, key)[i];
  ZaryFaceGroup group = {
    .face = face,
    .dice = key[SHOWN] - MAX (pool->drop_high - key[PLACED], 0) - MAX (pool->drop_low - left, 0),
    .above = MAX (key[PLACED] - pool->drop_high, 0),
    .below = MAX (left - pool->drop_low, 0),
    .run = key[RUN] + 1,
  };
  for (guint i = 0; group.dice > 0 && i < walk->wanted->count; i++)
    key[FIRST_FEATURE + i] = zary_feature_advance (
        walk->wanted->features[i], key[FIRST_FEATURE + i], &group, pool, walk->wanted->lists);

  key[RUN] = walk->follows_runs && adjoins_next && group.dice > 0 ? group.run : 0;
  key[PLACED] = MIN (key[PLACED] + key[SHOWN], walk->places);
  key[SHOWN] = 0;
  return left > 0 && key[PLACED] < walk->horizon;
}

/* One kind of dice meets its highest remaining face. */
typedef struct {
  guint kind;
  const ZaryTallyRow *row;
  gboolean closes; /* no other kind has yet to meet it */
  gboolean adjoins_next;
} Step;

static void move_state (Walk *walk, const Step *step, const gint64 *key, mpz_srcptr ways)
{
  gsize slot = FIRST_FEATURE + walk->wanted->count + step->kind;
  gint64 left = key[slot];
  gint64 dice = get_kind (walk, step->kind)->rows == 0 ? left : 0;
  mpz_pow_ui (walk->term, step->row->ways, (gulong) dice);
  mpz_mul (walk->term, walk->term, ways);
  for (;; dice++) {
    memcpy (walk->key, key, walk->width * sizeof *key);
    walk->key[slot] -= dice;
    walk->key[SHOWN] += dice;
    if (!step->closes || close_face (walk, walk->key, step->row->total, step->adjoins_next)) {
      mpz_ptr sum = find_ways (&walk->states, walk->key);
      mpz_add (sum, sum, walk->term);
    } else {
      finish_state (walk, walk->key, walk->term);
    }
    if (dice == left)
      return;
    if (mpz_cmp_ui (step->row->ways, 1) != 0)
      mpz_mul (walk->term, walk->term, step->row->ways);
    mpz_mul_ui (walk->term, walk->term, (gulong) (left - dice));
    mpz_divexact_ui (walk->term, walk->term, (gulong) dice + 1);
  }
}

/* FALSE when none has a face left. */
static gboolean find_highest (const Walk *walk, Step *step)
{
  step->row = NULL;
  for (guint i = 0; i < walk->kinds->len; i++) {
    const Kind *kind = get_kind (walk, i);
    const ZaryTallyRow *row = kind->rows > 0 ? &kind->faces->rows[kind->rows - 1] : NULL;
    if (row != NULL && (step->row == NULL || row->total > step->row->total))
      *step = (Step){ i, row };
  }
  return step->row != NULL;
}

static gboolean take_step (Walk *walk, Step *step)
{
  Kind *kind = get_kind (walk, step->kind);
  kind->rows--;
  mpz_sub (kind->rest, kind->rest, step->row->ways);
  Step next;
  gint64 gap = find_highest (walk, &next) ? step->row->total - next.row->total : G_MAXINT64;
  step->closes = gap > 0;
  step->adjoins_next = gap == 1;

  g_auto (States) earlier = take_states (walk);
  for (guint i = 0; i < earlier.ways->len; i++) {
    const gint64 *key = zary_tuples_get (earlier.keys, i);
    move_state (walk, step, key, get_ways (&earlier, i));
    if (!zary_meter_spend (
            walk->meter,
            walk->move_time * (double) (key[FIRST_FEATURE + walk->wanted->count + step->kind] + 1)))
      return FALSE;
  }
  return TRUE;
}

static void kind_clear (gpointer data)
{
  mpz_clear (((Kind *) data)->rest);
}

static void add_kind (Walk *walk, const ZaryTally *faces)
{
  Kind kind = { faces, faces->length };
  mpz_init (kind.rest);
  zary_tally_sum (faces, kind.rest);
  g_array_append_val (walk->kinds, kind);
}

/* With "!" the kinds are the throws that explode and those that stop. One more die adds some of the
 * first and one of the second, or is cut short. What it never throws could have shown anything. */
static gboolean add_chain (Walk *walk, mpz_srcptr outcomes)
{
  guint depth = walk->pool->depth;
  gboolean can_stop = get_kind (walk, 1)->rows > 0;
  g_auto (States) earlier = take_states (walk);
  for (guint i = 0; i < earlier.ways->len; i++) {
    mpz_set (walk->term, get_ways (&earlier, i));
    for (guint exploding = depth + 2; exploding-- > (can_stop ? 0 : depth + 1);) {
      memcpy (walk->key, zary_tuples_get (earlier.keys, i), walk->width * sizeof *walk->key);
      get_left (walk, walk->key)[0] += exploding;
      get_left (walk, walk->key)[1] += exploding <= depth;
      if (exploding < depth)
        mpz_mul (walk->term, walk->term, outcomes);
      mpz_ptr sum = find_ways (&walk->states, walk->key);
      mpz_add (sum, sum, walk->term);
    }
    if (!zary_meter_spend (walk->meter, walk->move_time * depth))
      return FALSE;
  }
  return TRUE;
}

static ZaryTally *select_faces (const ZaryPool *pool, const ZaryTally *throw, gboolean exploding)
{
  ZaryTally *faces = zary_tally_new (0);
  for (gsize i = 0; i < throw->length; i++)
    if (zary_dice_test_passes (pool->trigger, throw->rows[i].total) == exploding)
      zary_tally_append (faces, throw->rows[i].total, throw->rows[i].ways);
  return faces;
}

static void walk_faces (Walk *walk)
{
  Step step;
  while (walk->states.ways->len > 0 && find_highest (walk, &step) && take_step (walk, &step))
    continue;
}

static void walk_chains (Walk *walk, const ZaryTally *throw)
{
  g_autoptr (ZaryTally) exploding = select_faces (walk->pool, throw, TRUE);
  g_autoptr (ZaryTally) stopping = select_faces (walk->pool, throw, FALSE);
  g_auto (ZaryInt) outcomes;
  mpz_init (outcomes);
  zary_tally_sum (throw, outcomes);
  add_kind (walk, exploding);
  add_kind (walk, stopping);
  mpz_set_ui (find_ways (&walk->states, walk->key), 1);
  for (guint die = 0; die < walk->pool->count; die++)
    if (!add_chain (walk, outcomes))
      return;
  walk_faces (walk);
}

static void walk_kinds (Walk *walk, const ZaryAddend *kinds, guint count)
{
  for (guint i = 0; i < count; i++) {
    add_kind (walk, kinds[i].die.tally);
    get_left (walk, walk->key)[i] = kinds[i].copies;
  }
  mpz_set_ui (find_ways (&walk->states, walk->key), 1);
  walk_faces (walk);
}

ZaryTally *zary_walk_count (const ZaryPool *pool, const ZaryAddend *kinds, guint count,
                            const ZaryWanted *wanted, ZaryMeter *meter)
{
  gsize width = FIRST_FEATURE + wanted->count + (brings_dice (pool) ? 2 : count);
  g_autofree gint64 *key = g_new0 (gint64, width);
  g_autoptr (ZaryBins) results = zary_bins_new (NULL);
  Walk walk = { pool,
                wanted,
                g_array_new (FALSE, FALSE, sizeof (Kind)),
                .width = width,
                .key = key,
                .states = states_new (width),
                .results = results,
                .meter = meter };
  g_array_set_clear_func (walk.kinds, kind_clear);
  mpz_inits (walk.term, walk.scratch, NULL);
  measure_features (&walk);
  walk.move_time = time_per_move (&walk, count_bits (pool, kinds, count) / GMP_NUMB_BITS + 1,
                                  &kinds[0].die.shape);

  if (brings_dice (pool))
    walk_chains (&walk, kinds[0].die.tally);
  else
    walk_kinds (&walk, kinds, count);

  mpz_clears (walk.term, walk.scratch, NULL);
  states_clear (&walk.states);
  g_array_unref (walk.kinds);
  return meter->error == NULL ? zary_bins_to_tally (results, meter) : NULL;
}
