/* Cutting dice short moves each of them only within its doubt. So it moves the sorted dice only
 * within that too, and a sum of kept dice changes only if one of them lies there. */
#include "core/dice/tree/pool-bounds.h"

static const ZaryInterval EITHER = { 0, 1 };

static gboolean has_doubt (ZaryBounds bounds)
{
  return !zary_interval_is_empty (bounds.doubt);
}

static ZaryBounds certain (ZaryInterval interval)
{
  return (ZaryBounds){ interval, interval, ZARY_INTERVAL_EMPTY };
}

static ZaryInterval raise_to (ZaryInterval interval, double least)
{
  if (zary_interval_is_empty (interval))
    return interval;
  return (ZaryInterval){ fmax (interval.low, least), fmax (interval.high, least) };
}

static ZaryBounds bound_faces (const ZaryDiceNode *node)
{
  const ZaryPool *pool = node->pool;
  if (pool->die == ZARY_DIE_FACES)
    return certain (
        (ZaryInterval){ (double) zary_pool_get_face (pool, 0)->value,
                        (double) zary_pool_get_face (pool, pool->faces->len - 1)->value });

  ZaryBounds faces = certain (ZARY_INTERVAL_EMPTY);
  for (guint i = 1; i < node->children->len; i++) {
    const ZaryBounds *part = &zary_dice_node_get_child (node, i)->bounds;
    faces = (ZaryBounds){ zary_interval_join (faces.counted, part->counted),
                          zary_interval_join (faces.endless, part->endless),
                          zary_interval_join (faces.doubt, part->doubt) };
  }
  if (pool->die == ZARY_DIE_SIDES) {
    faces.counted = (ZaryInterval){ 1, fmax (faces.counted.high, 1) };
    faces.endless = (ZaryInterval){ 1, fmax (faces.endless.high, 1) };
  }
  return faces;
}

static ZaryBounds bound_throw (const ZaryDiceNode *node)
{
  ZaryBounds faces = bound_faces (node);
  double floor = (double) node->pool->floor;
  return (ZaryBounds){ raise_to (faces.counted, floor), raise_to (faces.endless, floor),
                       raise_to (faces.doubt, floor) };
}

static ZaryInterval score (const ZaryPool *pool, ZaryInterval values)
{
  if (!pool->counts_successes || zary_interval_is_empty (values))
    return values;
  ZaryInterval successes = zary_interval_test (values, pool->success);
  ZaryInterval failures =
      pool->counts_failures ? zary_interval_test (values, pool->failure) : zary_interval_of (0);
  return (ZaryInterval){ successes.low - failures.high, successes.high - failures.low };
}

static ZaryBounds score_bounds (const ZaryPool *pool, ZaryBounds die)
{
  return (ZaryBounds){ score (pool, die.counted), score (pool, die.endless),
                       score (pool, die.doubt) };
}

/* The throws that explode; empty if none can. */
static ZaryInterval bound_exploding (const ZaryDiceNode *node, ZaryInterval throw)
{
  const ZaryPool *pool = node->pool;
  if (pool->die == ZARY_DIE_SIDES && pool->triggers_on_highest)
    return throw;
  ZaryDiceRange trigger = zary_dice_test_get_range (pool->trigger, 0);
  return (ZaryInterval){ fmax (throw.low, (double) trigger.from),
                         trigger.to == ZARY_DICE_NO_END ? throw.high
                                                        : fmin (throw.high, (double) trigger.to) };
}

static ZaryInterval add_multiple (ZaryInterval base, ZaryInterval times, ZaryInterval step)
{
  return zary_interval_add (base, zary_interval_multiply (times, step));
}

/* With "!" each throw is scored; otherwise their sum is left unscored. */
static ZaryBounds bound_chain (const ZaryDiceNode *node, const ZaryPool *pool, ZaryBounds throw)
{
  ZaryInterval exploding = bound_exploding (node, throw.endless);
  ZaryInterval counted = bound_exploding (node, throw.counted);
  if (pool->explode == ZARY_EXPLODE_SEPARATE) {
    throw = score_bounds (pool, throw);
    exploding = score (pool, exploding);
    counted = score (pool, counted);
  }
  if (zary_interval_is_empty (exploding))
    return throw;

  ZaryInterval penalty = zary_interval_of (pool->explode == ZARY_EXPLODE_PENETRATING ? -1 : 0);
  ZaryInterval step = zary_interval_add (exploding, penalty);
  ZaryInterval extras = { 0, pool->depth };
  ZaryBounds die = throw;
  if (!zary_interval_is_empty (counted))
    die.counted = add_multiple (throw.counted, extras, zary_interval_add (counted, penalty));
  die.endless =
      add_multiple (throw.endless, pool->endless ? (ZaryInterval){ 0, INFINITY } : extras, step);
  if (pool->endless)
    die.doubt = zary_interval_join (
        add_multiple (exploding, zary_interval_of (pool->depth), step),
        add_multiple (throw.endless, (ZaryInterval){ pool->depth + 1, INFINITY }, step));
  return die;
}

/* What one die adds to the total of @pool, which is that of @node but for its scoring. */
static ZaryBounds bound_die (const ZaryDiceNode *node, const ZaryPool *pool)
{
  ZaryBounds throw = bound_throw (node);
  ZaryBounds die = pool->depth > 0 ? bound_chain (node, pool, throw) : throw;
  /* A throw in doubt may be followed by quite other ones. */
  if (has_doubt (throw) &&
      (pool->die == ZARY_DIE_SIDES || pool->reroll != ZARY_REROLL_NONE || pool->depth > 0))
    die.doubt = die.endless;
  if (pool->depth == 0 || pool->explode != ZARY_EXPLODE_SEPARATE)
    die = score_bounds (pool, die);
  if (die.doubt.low == die.doubt.high)
    die.doubt = ZARY_INTERVAL_EMPTY;
  return die;
}

static double count_kept (const ZaryPool *pool, double dice)
{
  double written = pool->written_low + pool->written_high;
  gboolean keeps = pool->keep == ZARY_KEEP_HIGHEST || pool->keep == ZARY_KEEP_LOWEST;
  return fmax (keeps ? fmin (dice, written) : dice - written, 0);
}

/* Of no more than @most. */
static ZaryInterval bound_kept (const ZaryPool *pool, ZaryInterval dice, ZaryInterval most)
{
  return (ZaryInterval){ fmin (count_kept (pool, dice.low), fmax (most.low, 0)),
                         fmin (count_kept (pool, dice.high), fmax (most.high, 0)) };
}

static ZaryBounds add_kept_dice (const ZaryDiceNode *node, const ZaryPool *pool, ZaryInterval most)
{
  const ZaryBounds *count = &zary_dice_node_get_child (node, 0)->bounds;
  ZaryBounds die = bound_die (node, pool);
  ZaryInterval kept = bound_kept (pool, count->endless, most);
  ZaryBounds total = { zary_interval_multiply (bound_kept (pool, count->counted, most),
                                               die.counted),
                       zary_interval_multiply (kept, die.endless), ZARY_INTERVAL_EMPTY };
  if (has_doubt (die) && kept.high > 0)
    total.doubt = add_multiple (die.doubt, (ZaryInterval){ fmax (kept.low - 1, 0), kept.high - 1 },
                                die.endless);
  if (has_doubt (*count))
    total.doubt = zary_interval_join (
        total.doubt, zary_interval_multiply (bound_kept (pool, count->doubt, most), die.endless));
  return total;
}

ZaryBounds zary_pool_bounds_of_total (const ZaryDiceNode *node)
{
  return add_kept_dice (node, node->pool, zary_interval_of (INFINITY));
}

/* The kept dice, with all that they bring, as so many ones and zeros. */
static ZaryBounds bound_tally (const ZaryDiceNode *node, const ZaryPool *pool)
{
  const ZaryBounds *count = &zary_dice_node_get_child (node, 0)->bounds;
  gboolean brings = pool->explode == ZARY_EXPLODE_SEPARATE;
  double throws = brings ? pool->depth + 1 : 1;
  ZaryBounds tally = certain ((ZaryInterval){ 0, count_kept (pool, count->counted.high) * throws });
  tally.endless.high =
      brings && pool->endless ? INFINITY : count_kept (pool, count->endless.high) * throws;
  if (pool->endless || has_doubt (*count) || has_doubt (bound_throw (node)))
    tally.doubt = tally.endless;
  return tally;
}

static ZaryBounds bound_picked (const ZaryDiceNode *node, const ZaryPool *pool, ZaryInterval most)
{
  if (pool->explode != ZARY_EXPLODE_SEPARATE)
    return add_kept_dice (node, pool, most);

  ZaryBounds throw = bound_throw (node);
  ZaryBounds dice = bound_tally (node, pool);
  dice.counted.high = fmin (dice.counted.high, fmax (most.high, 0));
  dice.endless.high = fmin (dice.endless.high, fmax (most.high, 0));
  ZaryInterval endless = zary_interval_multiply (dice.endless, throw.endless);
  return (ZaryBounds){ zary_interval_multiply (dice.counted, throw.counted), endless,
                       has_doubt (dice) ? endless : ZARY_INTERVAL_EMPTY };
}

static ZaryBounds bound_function (const ZaryDiceNode *call, const ZaryDiceNode *operand,
                                  ZaryPool *pool)
{
  const ZaryDiceNode *argument = zary_dice_node_get_child (call, 1);
  switch (call->function) {
  case ZARY_FUNCTION_COUNT:
    if (argument->kind != ZARY_DICE_NODE_NUMBER)
      return bound_tally (operand, pool);
    pool->counts_successes = TRUE;
    pool->success = (ZaryDiceTest){ call->test.relation, argument->number };
    return add_kept_dice (operand, pool, zary_interval_of (INFINITY));
  case ZARY_FUNCTION_HIGHEST:
  case ZARY_FUNCTION_LOWEST:
    return bound_picked (operand, pool, argument->bounds.endless);
  case ZARY_FUNCTION_NTH:
    return bound_picked (operand, pool, EITHER);
  case ZARY_FUNCTION_MATCH:
  case ZARY_FUNCTION_SETS:
  case ZARY_FUNCTION_STRAIGHT:
    return bound_tally (operand, pool);
  }
  g_assert_not_reached ();
}

ZaryBounds zary_pool_bounds_of_call (const ZaryDiceNode *node)
{
  const ZaryDiceNode *operand = zary_dice_node_resolve (zary_dice_node_get_child (node, 0));
  ZaryPool unscored = *operand->pool;
  unscored.counts_successes = unscored.counts_failures = FALSE;
  ZaryBounds bounds = bound_function (node, operand, &unscored);
  /* With another number of dice, another die takes each place. */
  if (has_doubt (zary_dice_node_get_child (node, 1)->bounds) ||
      has_doubt (zary_dice_node_get_child (operand, 0)->bounds))
    bounds.doubt = bounds.endless;
  return bounds;
}

double zary_pool_get_die_reach (const ZaryDiceNode *node)
{
  ZaryInterval throw = bound_throw (node).counted;
  double furthest = fmax (fmax (fabs (throw.low), fabs (throw.high)), 1);
  return (furthest + (node->pool->explode == ZARY_EXPLODE_PENETRATING)) * (node->pool->depth + 1);
}
