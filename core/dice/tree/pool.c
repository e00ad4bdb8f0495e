#include "core/dice/tree/pool.h"

#include <math.h>

ZaryPool *zary_pool_new (void)
{
  ZaryPool *self = g_new0 (ZaryPool, 1);
  self->faces = g_array_new (FALSE, FALSE, sizeof (ZaryFace));
  self->floor = ZARY_POOL_NO_FLOOR;
  return self;
}

void zary_pool_free (ZaryPool *self)
{
  g_array_unref (self->faces);
  g_free (self);
}

void zary_pool_set_count (ZaryPool *self, guint count)
{
  guint low = MIN (self->written_low, count);
  guint high = MIN (self->written_high, count - low);
  self->count = count;
  self->drop_low = self->keep == ZARY_KEEP_HIGHEST ? count - high
                   : self->keep == ZARY_KEEP_REST  ? low
                                                   : 0;
  self->drop_high = self->keep == ZARY_KEEP_LOWEST ? count - low
                    : self->keep == ZARY_KEEP_REST ? high
                                                   : 0;
}

guint zary_pool_get_kept (const ZaryPool *self)
{
  return self->count - self->drop_low - self->drop_high;
}

gboolean zary_pool_drops_dice (const ZaryPool *self)
{
  return zary_pool_get_kept (self) < self->count;
}

gboolean zary_pool_has_equal_weights (const ZaryPool *self)
{
  for (guint i = 1; i < self->faces->len; i++)
    if (zary_pool_get_face (self, i)->weight != zary_pool_get_face (self, 0)->weight)
      return FALSE;
  return TRUE;
}

gboolean zary_pool_has_plain_dice (const ZaryPool *self)
{
  guint faces = self->faces->len;
  return self->die == ZARY_DIE_FACES && !self->count_varies && self->reroll == ZARY_REROLL_NONE &&
         self->floor == ZARY_POOL_NO_FLOOR && self->explode == ZARY_EXPLODE_NONE &&
         zary_pool_get_face (self, 0)->value == 1 &&
         zary_pool_get_face (self, faces - 1)->value == faces && zary_pool_has_equal_weights (self);
}

gboolean zary_pool_is_plain (const ZaryPool *self)
{
  return self->keep == ZARY_KEEP_ALL && !self->counts_successes && zary_pool_has_plain_dice (self);
}

GArray *zary_pool_list_results (const ZaryPool *self)
{
  GArray *results = g_array_sized_new (FALSE, FALSE, sizeof (gint64), self->faces->len);
  for (guint i = 0; i < self->faces->len; i++) {
    gint64 face = zary_pool_get_face (self, i)->value;
    if (self->reroll == ZARY_REROLL_ALWAYS && zary_dice_test_passes (self->reroll_test, face))
      continue;
    gint64 result = MAX (face, self->floor);
    if (results->len == 0 || g_array_index (results, gint64, results->len - 1) != result)
      g_array_append_val (results, result);
  }
  return results;
}

double zary_pool_get_explosion_chance (const ZaryPool *self)
{
  double weights[2][2] = { 0 }; /* [rerolled][explodes] */
  for (guint i = 0; i < self->faces->len; i++) {
    const ZaryFace *face = zary_pool_get_face (self, i);
    gboolean rerolled =
        self->reroll != ZARY_REROLL_NONE && zary_dice_test_passes (self->reroll_test, face->value);
    weights[rerolled][zary_dice_test_passes (self->trigger, MAX (face->value, self->floor))] +=
        (double) face->weight;
  }
  double standing = weights[FALSE][FALSE] + weights[FALSE][TRUE];
  double rerolled = weights[TRUE][FALSE] + weights[TRUE][TRUE];
  if (self->reroll != ZARY_REROLL_ONCE)
    return weights[FALSE][TRUE] / standing;
  double second = (weights[FALSE][TRUE] + weights[TRUE][TRUE]) / (standing + rerolled);
  return (weights[FALSE][TRUE] + rerolled * second) / (standing + rerolled);
}

/* A die is cut short when its last roll would explode too. */
double zary_pool_find_depth (double chance)
{
  return fmax (floor (log (ZARY_POOL_CUT_CHANCE) / log (chance)), ZARY_POOL_LEAST_DEPTH);
}

gint64 zary_pool_score (const ZaryPool *self, gint64 value)
{
  if (!self->counts_successes)
    return value;
  gboolean fails = self->counts_failures && zary_dice_test_passes (self->failure, value);
  return zary_dice_test_passes (self->success, value) - fails;
}

static int compare_dice (const void *a, const void *b)
{
  gint64 first = (*(const ZaryRolledDie *const *) a)->value;
  gint64 second = (*(const ZaryRolledDie *const *) b)->value;
  return (first > second) - (first < second);
}

static void mark_dropped (const ZaryPool *self, ZaryRolledDie *dice, guint count)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_sized_new (count);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (sorted, &dice[i]);
  g_ptr_array_sort (sorted, compare_dice);
  for (guint i = 0; i < count; i++) {
    ZaryRolledDie *die = g_ptr_array_index (sorted, i);
    die->dropped = i < self->drop_low || i >= count - self->drop_high;
  }
}

gint64 zary_pool_total (const ZaryPool *self, ZaryRolledDie *dice, guint count)
{
  if (zary_pool_drops_dice (self))
    mark_dropped (self, dice, count);
  gint64 total = 0;
  for (guint i = 0; i < count; i++)
    total += dice[i].dropped ? 0 : zary_pool_score (self, dice[i].value);
  return total;
}
