#include "core/dice/tree/node.h"

#include <math.h>

GPtrArray *zary_dice_node_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) zary_dice_node_free);
}

static ZaryDiceNode *node_new (ZaryDiceNodeKind kind, GPtrArray *children, double reach)
{
  ZaryDiceNode *self = g_new0 (ZaryDiceNode, 1);
  self->kind = kind;
  self->children = children != NULL ? children : zary_dice_node_array_new ();
  self->reach = reach;
  return self;
}

void zary_dice_node_free (ZaryDiceNode *self)
{
  g_clear_pointer (&self->pool, zary_pool_free);
  g_ptr_array_unref (self->children);
  g_free (self);
}

ZaryDiceNode *zary_dice_node_new_number (gint64 number)
{
  ZaryDiceNode *self = node_new (ZARY_DICE_NODE_NUMBER, NULL, fabs ((double) number));
  self->number = number;
  return self;
}

static double pool_reach (const ZaryPool *pool)
{
  gint64 lowest = MAX (zary_pool_get_face (pool, 0)->value, pool->floor);
  gint64 highest = MAX (zary_pool_get_face (pool, pool->faces->len - 1)->value, pool->floor);
  double throws = pool->depth + 1;
  double die = fmax (fmax (fabs ((double) lowest), fabs ((double) highest)), 1) * throws;
  double total = zary_pool_get_kept (pool) * (pool->counts_successes ? throws : die);
  return fmax (die, total);
}

ZaryDiceNode *zary_dice_node_new_pool (ZaryPool *pool)
{
  ZaryDiceNode *self = node_new (ZARY_DICE_NODE_POOL, NULL, pool_reach (pool));
  self->pool = pool;
  return self;
}

ZaryDiceNode *zary_dice_node_new_multiple (ZaryDiceNode *child, gint64 factor)
{
  double reach = child->reach * fmax (fabs ((double) factor), 1);
  gboolean absorbs = child->kind == ZARY_DICE_NODE_NUMBER || child->kind == ZARY_DICE_NODE_MULTIPLE;
  if (absorbs && reach <= (double) ZARY_DICE_MAX_TOTAL) {
    child->number *= factor;
    child->reach = reach;
    return child;
  }

  ZaryDiceNode *self = node_new (ZARY_DICE_NODE_MULTIPLE, NULL, reach);
  self->number = factor;
  g_ptr_array_add (self->children, child);
  return self;
}

ZaryDiceNode *zary_dice_node_new_list (ZaryDiceNodeKind kind, GPtrArray *children)
{
  g_autoptr (ZaryDiceNode) self = node_new (kind, children, 0);
  if (children->len == 1)
    return g_ptr_array_steal_index (children, 0);

  gboolean holds_dice = FALSE;
  for (guint i = 0; i < children->len; i++) {
    const ZaryDiceNode *child = zary_dice_node_get_child (self, i);
    holds_dice |= child->kind != ZARY_DICE_NODE_NUMBER;
    self->reach =
        kind == ZARY_DICE_NODE_SUM ? self->reach + child->reach : fmax (self->reach, child->reach);
  }
  if (holds_dice || self->reach > (double) ZARY_DICE_MAX_TOTAL)
    return g_steal_pointer (&self);
  return zary_dice_node_new_number (zary_dice_node_evaluate (self, NULL, NULL));
}

static void collect_pools (const ZaryDiceNode *node, GPtrArray *pools)
{
  if (node->kind == ZARY_DICE_NODE_POOL)
    g_ptr_array_add (pools, node->pool);
  for (guint i = 0; i < node->children->len; i++)
    collect_pools (zary_dice_node_get_child (node, i), pools);
}

GPtrArray *zary_dice_node_list_pools (const ZaryDiceNode *self)
{
  GPtrArray *pools = g_ptr_array_new ();
  collect_pools (self, pools);
  return pools;
}

gint64 zary_dice_node_evaluate (const ZaryDiceNode *self, ZaryPoolFunc func, gpointer data)
{
  if (self->kind == ZARY_DICE_NODE_NUMBER)
    return self->number;
  if (self->kind == ZARY_DICE_NODE_POOL) {
    g_assert (func != NULL);
    return func (self->pool, data);
  }

  gint64 total = zary_dice_node_evaluate (zary_dice_node_get_child (self, 0), func, data);
  if (self->kind == ZARY_DICE_NODE_MULTIPLE)
    return total * self->number;
  for (guint i = 1; i < self->children->len; i++) {
    gint64 next = zary_dice_node_evaluate (zary_dice_node_get_child (self, i), func, data);
    if (self->kind == ZARY_DICE_NODE_SUM)
      total += next;
    else
      total = self->kind == ZARY_DICE_NODE_MAX ? MAX (total, next) : MIN (total, next);
  }
  return total;
}
