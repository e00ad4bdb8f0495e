#include "core/dice/simulation.h"

#include "core/dice/tree/rolling.h"

#define THROWS_PER_CALL 60000
#define NODES_PER_THROW 4
/* "rr" on a loaded die could go on for years. After this many tries the die is thrown without the
 * faces that would be rerolled, which gives each other face the chance that it had anyway. */
#define PATIENCE 16

/* The running totals of the weights: of every face, and of those that "rr" lets stand. */
typedef struct {
  gint64 *any, *standing;
} Die;

/* A total that has come up. */
typedef struct {
  gint64 total;
  guint64 at_most; /* the rolls that gave it or less */
} Bin;

struct ZarySimulation {
  ZaryDiceExpr *expr;
  GRand *random;
  GHashTable *dice; /* from ZaryPool to Die, where it lists its faces */
  guint64 throws;   /* in the last roll */

  guint64 rolls;
  GArray *bins; /* of Bin, in rising order */
  gint64 last_total;
  ZaryRolling *rolling;

  ZarySimulation *rival; /* or NULL; it records nothing but its last total */
  guint64 wins;
};

static Die *die_new (const ZaryPool *pool)
{
  Die *die = g_new (Die, 1);
  *die = (Die){ g_new (gint64, pool->faces->len), g_new (gint64, pool->faces->len) };
  gint64 any = 0;
  gint64 standing = 0;
  for (guint i = 0; i < pool->faces->len; i++) {
    const ZaryFace *face = zary_pool_get_face (pool, i);
    die->any[i] = any += face->weight;
    die->standing[i] = standing +=
        zary_dice_test_passes (pool->reroll_test, face->value) ? 0 : face->weight;
  }
  return die;
}

static void die_free (gpointer data)
{
  Die *die = data;
  g_free (die->any);
  g_free (die->standing);
  g_free (die);
}

static gint64 pick_below (GRand *random, gint64 end)
{
  if (end <= G_MAXINT32)
    return g_rand_int_range (random, 0, (gint32) end);

  guint64 mask = (G_GUINT64_CONSTANT (1) << g_bit_storage ((gulong) end)) - 1;
  gint64 pick;
  do {
    guint64 high = g_rand_int (random);
    pick = (gint64) ((high << 32 | g_rand_int (random)) & mask);
  } while (pick >= end);
  return pick;
}

static gint64 pick_face (GRand *random, const ZaryPool *pool, const gint64 *running_weights)
{
  guint low = 0;
  guint high = pool->faces->len - 1;
  gint64 pick = pick_below (random, running_weights[high]);
  while (low < high) {
    guint middle = (low + high) / 2;
    if (running_weights[middle] > pick)
      high = middle;
    else
      low = middle + 1;
  }
  return zary_pool_get_face (pool, low)->value;
}

static gint64 count_sides (ZarySimulation *self, const ZaryDiceNode *node)
{
  gint64 sides = zary_rolling_roll_part (self->rolling, zary_dice_node_get_child (node, 1));
  return MAX (sides, 1);
}

static gint64 throw_face (ZarySimulation *self, const ZaryDiceNode *node, gboolean impatient)
{
  self->throws++;
  if (node->pool->die == ZARY_DIE_ROLL) {
    self->throws += node->size;
    return zary_rolling_roll_part (self->rolling, zary_dice_node_get_child (node, 1));
  }
  if (node->pool->die == ZARY_DIE_SIDES)
    return 1 + pick_below (self->random, count_sides (self, node));
  const Die *die = g_hash_table_lookup (self->dice, node->pool);
  return pick_face (self->random, node->pool, impatient ? die->standing : die->any);
}

static gboolean is_rerolled_always (const ZaryPool *pool, gint64 face)
{
  return pool->reroll == ZARY_REROLL_ALWAYS && zary_dice_test_passes (pool->reroll_test, face);
}

static gint64 throw_result (ZarySimulation *self, const ZaryDiceNode *node)
{
  const ZaryPool *pool = node->pool;
  gint64 face = throw_face (self, node, FALSE);
  if (pool->reroll == ZARY_REROLL_ONCE && zary_dice_test_passes (pool->reroll_test, face))
    face = throw_face (self, node, FALSE);
  for (guint tries = 1; is_rerolled_always (pool, face); tries++)
    face = throw_face (self, node, tries >= PATIENCE);
  return MAX (face, pool->floor);
}

static ZaryDiceTest find_trigger (ZarySimulation *self, const ZaryDiceNode *node)
{
  const ZaryPool *pool = node->pool;
  if (pool->die != ZARY_DIE_SIDES || pool->depth == 0 || !pool->triggers_on_highest)
    return pool->trigger;
  gint64 highest = count_sides (self, node);
  while (highest > 1 && is_rerolled_always (pool, highest))
    highest--;
  return (ZaryDiceTest){ ZARY_RELATION_EXACTLY, MAX (highest, pool->floor) };
}

static void throw_die (const ZaryDiceNode *node, GArray *dice, gpointer data)
{
  ZarySimulation *self = data;
  const ZaryPool *pool = node->pool;
  ZaryDiceTest trigger = find_trigger (self, node);
  gint64 result = throw_result (self, node);
  ZaryRolledDie rolled = { result };
  for (guint extra = 0; extra < pool->depth && zary_dice_test_passes (trigger, result); extra++) {
    if (pool->explode == ZARY_EXPLODE_SEPARATE) {
      g_array_append_val (dice, rolled);
      rolled.value = 0;
    }
    result = throw_result (self, node);
    rolled.value += result - (pool->explode == ZARY_EXPLODE_PENETRATING);
  }
  g_array_append_val (dice, rolled);
}

ZarySimulation *zary_simulation_new (ZaryDiceExpr *expr, guint32 seed)
{
  ZarySimulation *self = g_new0 (ZarySimulation, 1);
  self->expr = zary_dice_expr_ref (expr);
  self->random = g_rand_new_with_seed (seed);
  self->dice = g_hash_table_new_full (NULL, NULL, NULL, die_free);
  self->bins = g_array_new (FALSE, FALSE, sizeof (Bin));
  self->rolling = zary_rolling_new (throw_die, self);

  g_autoptr (GPtrArray) pools =
      zary_dice_node_list (zary_dice_expr_get_tree (expr), ZARY_DICE_NODE_POOL);
  for (guint i = 0; i < pools->len; i++) {
    ZaryPool *pool = ((const ZaryDiceNode *) pools->pdata[i])->pool;
    g_hash_table_insert (self->dice, pool, die_new (pool));
  }
  return self;
}

static void destroy (ZarySimulation *self)
{
  zary_rolling_free (self->rolling);
  g_array_unref (self->bins);
  g_hash_table_unref (self->dice);
  g_rand_free (self->random);
  zary_dice_expr_unref (self->expr);
  g_free (self);
}

void zary_simulation_free (ZarySimulation *self)
{
  g_clear_pointer (&self->rival, destroy);
  destroy (self);
}

ZarySimulation *zary_simulation_new_contest (ZaryDiceExpr *expr, ZaryDiceExpr *rival, guint32 seed)
{
  ZarySimulation *self = zary_simulation_new (expr, seed);
  self->rival = rival != NULL ? zary_simulation_new (rival, ~seed) : NULL;
  return self;
}

static int compare_totals (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a;
  gint64 second = *(const gint64 *) b;
  return (first > second) - (first < second);
}

/* A whole batch is merged in at once, since there may be a million bins. */
static void record (ZarySimulation *self, GArray *totals)
{
  g_array_sort (totals, compare_totals);
  g_autoptr (GArray) old = self->bins;
  self->bins = g_array_sized_new (FALSE, FALSE, sizeof (Bin), old->len + totals->len);
  guint64 earlier = 0;
  for (guint bin = 0, added = 0; bin < old->len || added < totals->len;) {
    gint64 seen = bin < old->len ? g_array_index (old, Bin, bin).total : G_MAXINT64;
    gint64 total = added < totals->len ? MIN (seen, g_array_index (totals, gint64, added)) : seen;
    if (total == seen)
      earlier = g_array_index (old, Bin, bin++).at_most;
    while (added < totals->len && g_array_index (totals, gint64, added) == total)
      added++;
    g_array_append_vals (self->bins, &(Bin){ total, earlier + added }, 1);
  }
  self->rolls += totals->len;
}

/* Returns what it cost, in throws. */
static guint64 roll_once (ZarySimulation *self)
{
  const ZaryDiceNode *tree = zary_dice_expr_get_tree (self->expr);
  self->throws = 1 + tree->size / NODES_PER_THROW;
  self->last_total = zary_rolling_roll (self->rolling, tree);
  return self->throws;
}

guint zary_simulation_roll (ZarySimulation *self, guint rolls)
{
  g_autoptr (GArray) totals = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint64 throws = 0; totals->len < rolls && throws < THROWS_PER_CALL;) {
    throws += roll_once (self);
    g_array_append_val (totals, self->last_total);
    if (self->rival != NULL) {
      throws += roll_once (self->rival);
      self->wins += self->last_total > self->rival->last_total;
    }
  }
  record (self, totals);
  return totals->len;
}

gboolean zary_simulation_is_contest (const ZarySimulation *self)
{
  return self->rival != NULL;
}

guint64 zary_simulation_get_wins (const ZarySimulation *self)
{
  return self->wins;
}

gint64 zary_simulation_get_rival_total (const ZarySimulation *self)
{
  return self->rival->last_total;
}

guint64 zary_simulation_get_rolls (const ZarySimulation *self)
{
  return self->rolls;
}

static guint64 count_at_most (const GArray *bins, gint64 total)
{
  guint low = 0;
  guint high = bins->len;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (g_array_index (bins, Bin, middle).total <= total)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? g_array_index (bins, Bin, low - 1).at_most : 0;
}

guint64 zary_simulation_count (const ZarySimulation *self, ZaryDiceTest test)
{
  guint64 count = 0;
  for (guint i = 0; i < zary_dice_test_count_ranges (test); i++) {
    ZaryDiceRange range = zary_dice_test_get_range (test, i);
    count += count_at_most (self->bins, range.to) - count_at_most (self->bins, range.from - 1);
  }
  return count;
}

gint64 zary_simulation_get_last_total (const ZarySimulation *self)
{
  return self->last_total;
}

const ZaryRolledDie *zary_simulation_get_last_dice (const ZarySimulation *self, gsize *length)
{
  const GArray *dice = zary_rolling_get_dice (self->rolling);
  *length = dice->len;
  return (gconstpointer) dice->data;
}
