#include "core/dice/tree/measure.h"

#include "core/dice/tree/pool-bounds.h"

/* More than one operation on doubles can lose. */
#define ROUNDING 1e-15

static ZaryInterval choose_branch (ZaryInterval condition, ZaryInterval then,
                                   ZaryInterval otherwise)
{
  ZaryInterval zero = zary_interval_test (condition, (ZaryDiceTest){ ZARY_RELATION_EXACTLY, 0 });
  return zary_interval_join (zero.low == 0 ? then : ZARY_INTERVAL_EMPTY,
                             zero.high == 1 ? otherwise : ZARY_INTERVAL_EMPTY);
}

/* As zary_dice_node_operate. */
static ZaryInterval operate (const ZaryDiceNode *node, ZaryInterval a, ZaryInterval b)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_TEST:
    return zary_interval_test ((ZaryInterval){ a.low - b.high, a.high - b.low }, node->test);
  case ZARY_DICE_NODE_MULTIPLE:
    return zary_interval_multiply (a, zary_interval_of ((double) node->number));
  case ZARY_DICE_NODE_SUM:
    return zary_interval_add (a, b);
  case ZARY_DICE_NODE_MAX:
    return (ZaryInterval){ fmax (a.low, b.low), fmax (a.high, b.high) };
  case ZARY_DICE_NODE_MIN:
    return (ZaryInterval){ fmin (a.low, b.low), fmin (a.high, b.high) };
  case ZARY_DICE_NODE_PRODUCT:
    return zary_interval_multiply (a, b);
  case ZARY_DICE_NODE_QUOTIENT:
    return zary_interval_divide (a, b, 1 / zary_dice_node_get_child (node, 1)->denominator);
  case ZARY_DICE_NODE_FLOOR:
    return (ZaryInterval){ floor (a.low), floor (a.high) };
  case ZARY_DICE_NODE_CEIL:
    return (ZaryInterval){ ceil (a.low), ceil (a.high) };
  case ZARY_DICE_NODE_ROUND:
    return (ZaryInterval){ floor (a.low + 0.5), floor (a.high + 0.5) };
  case ZARY_DICE_NODE_ABS:
    return (ZaryInterval){ fmax (fmax (a.low, -a.high), 0), fmax (-a.low, a.high) };
  case ZARY_DICE_NODE_NUMBER:
  case ZARY_DICE_NODE_POOL:
  case ZARY_DICE_NODE_LET:
  case ZARY_DICE_NODE_NAME:
  case ZARY_DICE_NODE_CALL:
  case ZARY_DICE_NODE_IF:
    break;
  }
  g_assert_not_reached ();
}

/* Only a fraction that is worked on again can be off by enough to round the wrong way. */
static ZaryInterval get_operand (const ZaryDiceNode *node, guint index, ZaryInterval interval)
{
  if (!node->fractional || !zary_dice_node_get_child (node, index)->fractional)
    return interval;
  return (ZaryInterval){ interval.low - fabs (interval.low) * ROUNDING,
                         interval.high + fabs (interval.high) * ROUNDING };
}

/* If the result is in doubt, then so is the result so far or the next operand. */
static ZaryBounds bound_step (const ZaryDiceNode *node, ZaryBounds a, ZaryBounds b)
{
  ZaryBounds result = { operate (node, a.counted, b.counted), operate (node, a.endless, b.endless),
                        ZARY_INTERVAL_EMPTY };
  ZaryInterval doubts[] = {
    zary_interval_is_empty (a.doubt) ? a.doubt : operate (node, a.doubt, b.endless),
    zary_interval_is_empty (b.doubt) ? b.doubt : operate (node, a.endless, b.doubt),
  };
  result.doubt = zary_interval_join (doubts[0], doubts[1]);
  return result;
}

static ZaryBounds get_child_bounds (const ZaryDiceNode *node, guint index)
{
  const ZaryBounds *bounds = &zary_dice_node_get_child (node, index)->bounds;
  return (ZaryBounds){ get_operand (node, index, bounds->counted),
                       get_operand (node, index, bounds->endless),
                       zary_interval_is_empty (bounds->doubt)
                           ? bounds->doubt
                           : get_operand (node, index, bounds->doubt) };
}

static ZaryBounds bound_operation (const ZaryDiceNode *node)
{
  ZaryBounds result = get_child_bounds (node, 0);
  if (node->children->len == 1)
    return bound_step (node, result, (ZaryBounds){ .doubt = ZARY_INTERVAL_EMPTY });
  for (guint i = 1; i < node->children->len; i++)
    result = bound_step (node, result, get_child_bounds (node, i));
  return result;
}

static ZaryBounds bound_if (const ZaryDiceNode *node)
{
  ZaryBounds condition = get_child_bounds (node, 0);
  ZaryBounds then = get_child_bounds (node, 1);
  ZaryBounds otherwise = get_child_bounds (node, 2);
  ZaryBounds result = { choose_branch (condition.counted, then.counted, otherwise.counted),
                        choose_branch (condition.endless, then.endless, otherwise.endless),
                        choose_branch (condition.endless, then.doubt, otherwise.doubt) };
  if (condition.doubt.low <= 0 && condition.doubt.high >= 0)
    result.doubt = result.endless;
  return result;
}

static void measure_pool (ZaryDiceNode *node)
{
  const ZaryPool *pool = node->pool;
  double die = zary_pool_get_die_reach (node);
  double throws = pool->depth + 1;
  node->bounds = zary_pool_bounds_of_total (node);
  node->rolls = TRUE;
  node->reach = fmax (die, zary_pool_get_kept (pool) * (pool->counts_successes ? throws : die));
  if (pool->die == ZARY_DIE_MEMBERS)
    return;

  double within = pool->die == ZARY_DIE_ROLL ? zary_dice_node_get_child (node, 1)->dice : 0;
  gboolean may_all_explode =
      pool->depth > 0 && !pool->endless &&
      (pool->die != ZARY_DIE_FACES || zary_pool_get_explosion_chance (pool) >= 1);
  node->dice += pool->count * fmax (within, 1) * (may_all_explode ? throws : 1) - within;
}

static void measure_call (ZaryDiceNode *node)
{
  const ZaryDiceNode *operand = zary_dice_node_resolve (zary_dice_node_get_child (node, 0));
  node->bounds = zary_pool_bounds_of_call (node);
  node->reach = zary_pool_get_kept (operand->pool) * zary_pool_get_die_reach (operand);
}

static void copy_measures (ZaryDiceNode *node, const ZaryDiceNode *from)
{
  node->bounds = from->bounds;
  node->reach = from->reach;
}

/* Over the common denominator of the operands, from @first on. */
static void reach_together (ZaryDiceNode *node, guint first, gboolean adding)
{
  node->reach = 0;
  for (guint i = first; i < node->children->len; i++) {
    const ZaryDiceNode *child = zary_dice_node_get_child (node, i);
    double so_far = node->reach * child->denominator;
    double next = child->reach * node->denominator;
    node->reach = adding ? so_far + next : fmax (so_far, next);
    node->denominator *= child->denominator;
    node->fractional |= child->fractional;
  }
}

static void reach_of_product (ZaryDiceNode *node)
{
  const ZaryDiceNode *a = zary_dice_node_get_child (node, 0);
  const ZaryDiceNode *b = zary_dice_node_get_child (node, 1);
  gboolean divides = node->kind == ZARY_DICE_NODE_QUOTIENT;
  node->reach = fmax (a->reach, 1) * (divides ? b->denominator : fmax (b->reach, 1));
  node->denominator = a->denominator * (divides ? fmax (b->reach, 1) : b->denominator);
  node->fractional = divides || a->fractional || b->fractional;
}

static void measure_kind (ZaryDiceNode *node)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_NUMBER:
    node->bounds.counted = node->bounds.endless = zary_interval_of ((double) node->number);
    node->bounds.doubt = ZARY_INTERVAL_EMPTY;
    node->reach = fabs ((double) node->number);
    return;
  case ZARY_DICE_NODE_POOL:
    measure_pool (node);
    return;
  case ZARY_DICE_NODE_LET:
    copy_measures (node, zary_dice_node_get_child (node, 1));
    return;
  case ZARY_DICE_NODE_NAME:
    copy_measures (node, zary_dice_node_resolve (node));
    node->latest_name = node->binding->index;
    return;
  case ZARY_DICE_NODE_CALL:
    measure_call (node);
    return;
  case ZARY_DICE_NODE_IF:
    reach_together (node, 1, FALSE);
    node->bounds = bound_if (node);
    return;
  case ZARY_DICE_NODE_TEST:
    node->reach = 1;
    break;
  case ZARY_DICE_NODE_MULTIPLE:
    reach_together (node, 0, FALSE);
    node->reach = fmax (node->reach, 1) * fmax (fabs ((double) node->number), 1);
    break;
  case ZARY_DICE_NODE_SUM:
  case ZARY_DICE_NODE_MAX:
  case ZARY_DICE_NODE_MIN:
  case ZARY_DICE_NODE_ABS:
    reach_together (node, 0, node->kind == ZARY_DICE_NODE_SUM);
    break;
  case ZARY_DICE_NODE_PRODUCT:
  case ZARY_DICE_NODE_QUOTIENT:
    reach_of_product (node);
    break;
  case ZARY_DICE_NODE_FLOOR:
  case ZARY_DICE_NODE_CEIL:
  case ZARY_DICE_NODE_ROUND:
    node->reach = zary_dice_node_get_child (node, 0)->reach;
    break;
  }
  node->bounds = bound_operation (node);
}

void zary_dice_node_measure (ZaryDiceNode *node)
{
  node->size = 1;
  node->dice = 0;
  node->denominator = 1;
  for (guint i = 0; i < node->children->len; i++) {
    const ZaryDiceNode *child = zary_dice_node_get_child (node, i);
    node->size += child->size;
    node->dice += child->dice;
    node->rolls |= child->rolls;
    node->latest_name = MAX (node->latest_name, child->latest_name);
  }
  measure_kind (node);
  /* Where both ways give the same, nothing is in doubt. */
  if (node->bounds.doubt.low == node->bounds.doubt.high && !node->fractional)
    node->bounds.doubt = ZARY_INTERVAL_EMPTY;
}
