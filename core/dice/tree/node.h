/* The syntax tree of a dice expression. Arithmetic on bare numbers is done as it is read. */
#pragma once

#include "core/dice/tree/function.h"
#include "core/dice/tree/interval.h"
#include "core/dice/tree/limits.h"
#include "core/dice/tree/pool.h"

/* With the children of each. */
typedef enum {
  ZARY_DICE_NODE_NUMBER,
  ZARY_DICE_NODE_POOL, /* the number of dice, then the sides, the roll or the members, if any */
  ZARY_DICE_NODE_LET,  /* the roll that is named, and the rest of the expression */
  ZARY_DICE_NODE_NAME,
  ZARY_DICE_NODE_CALL,     /* a pool or the name of one, and the argument */
  ZARY_DICE_NODE_IF,       /* the condition and both branches */
  ZARY_DICE_NODE_TEST,     /* two: 1 if the first less the second passes, or else 0 */
  ZARY_DICE_NODE_MULTIPLE, /* one, times the number; also a change of sign */
  ZARY_DICE_NODE_SUM,      /* two or more, as for the next two */
  ZARY_DICE_NODE_MAX,
  ZARY_DICE_NODE_MIN,
  ZARY_DICE_NODE_PRODUCT, /* two, as for the next */
  ZARY_DICE_NODE_QUOTIENT,
  ZARY_DICE_NODE_FLOOR, /* one, as for the rest */
  ZARY_DICE_NODE_CEIL,
  ZARY_DICE_NODE_ROUND,
  ZARY_DICE_NODE_ABS,
} ZaryDiceNodeKind;

/* Where a value lies. None of these need be tight. */
typedef struct {
  ZaryInterval counted; /* with endless dice cut short at their depth */
  ZaryInterval endless; /* cut short or not */
  ZaryInterval doubt;   /* both ways, in the rolls where that makes a difference; often empty */
} ZaryBounds;

typedef struct ZaryDiceNode ZaryDiceNode;

struct ZaryDiceNode {
  ZaryDiceNodeKind kind;
  GPtrArray *children; /* of ZaryDiceNode; never NULL */
  char *text;          /* as typed; of a LET, its name */
  int at;              /* the character at which that begins */

  gint64 number;               /* NUMBER, MULTIPLE */
  ZaryPool *pool;              /* POOL */
  ZaryDiceTest test;           /* TEST, which owns its set; only the relation in a CALL */
  ZaryPoolFunction function;   /* CALL */
  const ZaryDiceNode *binding; /* the LET of a NAME */
  guint index;                 /* counts the LETs from 1; apart from them, the NAMEs and CALLs */

  /* Set by zary_dice_node_measure. */
  guint size;        /* in nodes */
  double dice;       /* the most that it throws, apart from those of its names */
  gboolean rolls;    /* whether it holds a pool */
  guint latest_name; /* the highest index of a LET that it uses, or 0 */
  gboolean fractional;
  /* However the arithmetic below is regrouped, no numerator or denominator gets past these. */
  double reach, denominator;
  ZaryBounds bounds;
};

ZaryDiceNode *zary_dice_node_new (ZaryDiceNodeKind kind);
void zary_dice_node_free (ZaryDiceNode *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryDiceNode, zary_dice_node_free)

static inline const ZaryDiceNode *zary_dice_node_get_child (const ZaryDiceNode *self, guint index)
{
  return g_ptr_array_index (self->children, index);
}

/* The roll that a NAME stands for; any other node itself. */
const ZaryDiceNode *zary_dice_node_resolve (const ZaryDiceNode *self);
/* What is left after the names have been given. */
const ZaryDiceNode *zary_dice_node_get_body (const ZaryDiceNode *self);
/* How many extra rolls its deepest endless die is followed for; 0 without one. */
guint zary_dice_node_get_depth (const ZaryDiceNode *self);
/* The nodes of @kind, each before those within it, borrowed from @self. */
GPtrArray *zary_dice_node_list (const ZaryDiceNode *self, ZaryDiceNodeKind kind);
