/* The syntax tree of a dice expression. Arithmetic on bare numbers is done as it is read, so every
 * node but a number holds dice. */
#pragma once

#include "core/dice/notation/expression.h"
#include "core/dice/tree/pool.h"

typedef enum {
  ZARY_DICE_NODE_NUMBER,
  ZARY_DICE_NODE_POOL,
  ZARY_DICE_NODE_MULTIPLE, /* its one child times its number; also a change of sign */
  ZARY_DICE_NODE_SUM,
  ZARY_DICE_NODE_MAX,
  ZARY_DICE_NODE_MIN,
} ZaryDiceNodeKind;

typedef struct {
  ZaryDiceNodeKind kind;
  gint64 number;
  ZaryPool *pool;
  GPtrArray *children; /* of ZaryDiceNode; never NULL */
  /* However the arithmetic below is regrouped, no step of it gets further from 0 than this. */
  double reach;
} ZaryDiceNode;

/* These take their pool or children. Numbers are combined only if the result stays within
 * ZARY_DICE_MAX_TOTAL; a node whose reach is beyond that must be refused. */
ZaryDiceNode *zary_dice_node_new_number (gint64 number);
ZaryDiceNode *zary_dice_node_new_pool (ZaryPool *pool);
ZaryDiceNode *zary_dice_node_new_multiple (ZaryDiceNode *child, gint64 factor);
/* A sum, max or min. Of one child, it is that child. */
ZaryDiceNode *zary_dice_node_new_list (ZaryDiceNodeKind kind, GPtrArray *children);
GPtrArray *zary_dice_node_array_new (void);
void zary_dice_node_free (ZaryDiceNode *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryDiceNode, zary_dice_node_free)

static inline const ZaryDiceNode *zary_dice_node_get_child (const ZaryDiceNode *self, guint index)
{
  return g_ptr_array_index (self->children, index);
}

/* The pools in the order written, borrowed from @self. */
GPtrArray *zary_dice_node_list_pools (const ZaryDiceNode *self);

/* The total of one roll. @func is asked for the total of each pool, in the order written. */
typedef gint64 (*ZaryPoolFunc) (const ZaryPool *pool, gpointer data);
gint64 zary_dice_node_evaluate (const ZaryDiceNode *self, ZaryPoolFunc func, gpointer data);

/* Borrowed from @self. */
const ZaryDiceNode *zary_dice_expr_get_tree (const ZaryDiceExpr *self);
