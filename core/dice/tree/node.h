/* The syntax tree of a dice expression. Arithmetic on bare numbers is done as it is read, so every
 * node but a number holds dice. */
#pragma once

#include "core/dice/notation/expression.h"
#include "core/dice/tree/pool.h"

typedef enum {
  ZARY_NODE_NUMBER,
  ZARY_NODE_POOL,
  ZARY_NODE_MULTIPLE, /* its one child times its number; also a change of sign */
  ZARY_NODE_SUM,
  ZARY_NODE_MAX,
  ZARY_NODE_MIN,
} ZaryNodeKind;

typedef struct {
  ZaryNodeKind kind;
  gint64 number;
  ZaryPool *pool;
  GPtrArray *children; /* of ZaryNode; never NULL */
  /* However the arithmetic below is regrouped, no step of it gets further from 0 than this. */
  double reach;
} ZaryNode;

/* These take their pool or children. Numbers are combined only if the result stays within
 * ZARY_DICE_MAX_TOTAL; a node whose reach is beyond that must be refused. */
ZaryNode *zary_node_new_number (gint64 number);
ZaryNode *zary_node_new_pool (ZaryPool *pool);
ZaryNode *zary_node_new_multiple (ZaryNode *child, gint64 factor);
/* A sum, max or min. Of one child, it is that child. */
ZaryNode *zary_node_new_list (ZaryNodeKind kind, GPtrArray *children);
GPtrArray *zary_node_array_new (void);
void zary_node_free (ZaryNode *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryNode, zary_node_free)

static inline const ZaryNode *zary_node_get_child (const ZaryNode *self, guint index)
{
  return g_ptr_array_index (self->children, index);
}

/* The pools in the order written, borrowed from @self. */
GPtrArray *zary_node_list_pools (const ZaryNode *self);

/* The total of one roll. @func is asked for the total of each pool, in the order written. */
typedef gint64 (*ZaryPoolFunc) (const ZaryPool *pool, gpointer data);
gint64 zary_node_evaluate (const ZaryNode *self, ZaryPoolFunc func, gpointer data);

/* Borrowed from @self. */
const ZaryNode *zary_dice_expr_get_tree (const ZaryDiceExpr *self);
