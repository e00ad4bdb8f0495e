#include "core/dice/tree/node.h"

ZaryDiceNode *zary_dice_node_new (ZaryDiceNodeKind kind)
{
  ZaryDiceNode *self = g_new0 (ZaryDiceNode, 1);
  self->kind = kind;
  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) zary_dice_node_free);
  return self;
}

void zary_dice_node_free (ZaryDiceNode *self)
{
  if (self->test.set != NULL)
    g_array_unref ((GArray *) self->test.set);
  g_clear_pointer (&self->pool, zary_pool_free);
  g_ptr_array_unref (self->children);
  g_free (self->text);
  g_free (self);
}

const ZaryDiceNode *zary_dice_node_resolve (const ZaryDiceNode *self)
{
  return self->kind == ZARY_DICE_NODE_NAME ? zary_dice_node_get_child (self->binding, 0) : self;
}

const ZaryDiceNode *zary_dice_node_get_body (const ZaryDiceNode *self)
{
  while (self->kind == ZARY_DICE_NODE_LET)
    self = zary_dice_node_get_child (self, 1);
  return self;
}

guint zary_dice_node_get_depth (const ZaryDiceNode *self)
{
  guint depth = self->pool != NULL && self->pool->endless ? self->pool->depth : 0;
  for (guint i = 0; i < self->children->len; i++) {
    guint within = zary_dice_node_get_depth (zary_dice_node_get_child (self, i));
    depth = MAX (depth, within);
  }
  return depth;
}

static void collect (const ZaryDiceNode *node, ZaryDiceNodeKind kind, GPtrArray *found)
{
  if (node->kind == kind)
    g_ptr_array_add (found, (gpointer) node);
  for (guint i = 0; i < node->children->len; i++)
    collect (zary_dice_node_get_child (node, i), kind, found);
}

GPtrArray *zary_dice_node_list (const ZaryDiceNode *self, ZaryDiceNodeKind kind)
{
  GPtrArray *found = g_ptr_array_new ();
  collect (self, kind, found);
  return found;
}
