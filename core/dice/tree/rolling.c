#include "core/dice/tree/rolling.h"

typedef struct {
  gint64 total;
  guint first, end; /* its dice, if it is a pool */
} Result;

struct ZaryRolling {
  ZaryThrowFunc throw;
  gpointer data;
  ZaryEvaluator evaluator;
  GArray *dice;  /* of ZaryRolledDie */
  GArray *named; /* of Result, in the order of the names */
};

static gint64 evaluate (ZaryRolling *self, const ZaryDiceNode *node)
{
  return zary_dice_node_evaluate (node, &self->evaluator).numerator;
}

static Result roll_pool (ZaryRolling *self, const ZaryDiceNode *node)
{
  ZaryPool pool = *node->pool;
  gint64 count = evaluate (self, zary_dice_node_get_child (node, 0));
  zary_pool_set_count (&pool, (guint) MAX (count, 0));

  Result result = { .first = self->dice->len };
  for (guint i = 0; i < pool.count; i++) {
    if (pool.die == ZARY_DIE_MEMBERS) {
      ZaryRolledDie member = { zary_rolling_roll_part (self,
                                                       zary_dice_node_get_child (node, i + 1)) };
      g_array_append_val (self->dice, member);
    } else {
      self->throw (node, self->dice, self->data);
    }
  }
  result.end = self->dice->len;
  if (result.end > result.first)
    result.total = zary_pool_total (&pool, &g_array_index (self->dice, ZaryRolledDie, result.first),
                                    result.end - result.first);
  return result;
}

static Result roll_result (ZaryRolling *self, const ZaryDiceNode *node)
{
  if (node->kind == ZARY_DICE_NODE_NAME)
    return g_array_index (self->named, Result, node->binding->index - 1);
  return node->kind == ZARY_DICE_NODE_POOL ? roll_pool (self, node)
                                           : (Result){ evaluate (self, node) };
}

static int compare_falling (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a;
  gint64 second = *(const gint64 *) b;
  return (first < second) - (first > second);
}

static gint64 call (ZaryRolling *self, const ZaryDiceNode *node)
{
  Result pool = roll_result (self, zary_dice_node_get_child (node, 0));
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint i = pool.first; i < pool.end; i++) {
    const ZaryRolledDie *die = &g_array_index (self->dice, ZaryRolledDie, i);
    if (!die->dropped)
      g_array_append_val (kept, die->value);
  }
  g_array_sort (kept, compare_falling);
  ZaryDiceTest argument = { node->test.relation,
                            evaluate (self, zary_dice_node_get_child (node, 1)) };
  return zary_pool_function_apply (node->function, argument, kept);
}

static gint64 look_up (const ZaryDiceNode *node, gpointer data)
{
  ZaryRolling *self = data;
  if (node->kind == ZARY_DICE_NODE_CALL)
    return call (self, node);
  if (node->kind != ZARY_DICE_NODE_LET)
    return roll_result (self, node).total;

  Result named = roll_result (self, zary_dice_node_get_child (node, 0));
  g_array_append_val (self->named, named);
  return evaluate (self, zary_dice_node_get_child (node, 1));
}

ZaryRolling *zary_rolling_new (ZaryThrowFunc throw, gpointer data)
{
  ZaryRolling *self = g_new (ZaryRolling, 1);
  *self = (ZaryRolling){ throw,
                         data,
                         { look_up, self },
                         g_array_new (FALSE, FALSE, sizeof (ZaryRolledDie)),
                         g_array_new (FALSE, FALSE, sizeof (Result)) };
  return self;
}

void zary_rolling_free (ZaryRolling *self)
{
  g_array_unref (self->dice);
  g_array_unref (self->named);
  g_free (self);
}

gint64 zary_rolling_roll (ZaryRolling *self, const ZaryDiceNode *tree)
{
  g_array_set_size (self->dice, 0);
  g_array_set_size (self->named, 0);
  return evaluate (self, tree);
}

gint64 zary_rolling_roll_part (ZaryRolling *self, const ZaryDiceNode *part)
{
  guint shown = self->dice->len;
  gint64 total = evaluate (self, part);
  g_array_set_size (self->dice, shown);
  return total;
}

const GArray *zary_rolling_get_dice (const ZaryRolling *self)
{
  return self->dice;
}
