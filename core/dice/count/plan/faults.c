#include "core/dice/count/plan/faults.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/dice/count/plan/nodes.h"
#include "core/dice/tree/evaluate.h"
#include "core/number/format.h"

#define MOST_TRIES 100000

/* A roll or a name within the part at fault, and the total being tried for it. */
typedef struct {
  const ZaryDiceNode *node;
  ZaryTally *totals;
  gsize row;
} Leaf;

static void leaf_clear (gpointer data)
{
  g_clear_pointer (&((Leaf *) data)->totals, zary_tally_free);
}

/* FALSE if one cannot be counted, as in a branch that is never taken. */
static gboolean collect_leaves (ZaryPlan *plan, const ZaryDiceNode *node, GArray *leaves)
{
  if (node->kind == ZARY_DICE_NODE_POOL || node->kind == ZARY_DICE_NODE_NAME ||
      node->kind == ZARY_DICE_NODE_CALL) {
    Leaf leaf = { node, zary_plan_count_node (plan, node).tally };
    g_array_append_val (leaves, leaf);
    return zary_plan_performs (plan);
  }
  for (guint i = 0; i < node->children->len; i++)
    if (!collect_leaves (plan, zary_dice_node_get_child (node, i), leaves))
      return FALSE;
  return TRUE;
}

static gint64 look_up (const ZaryDiceNode *node, gpointer data)
{
  const Leaf *leaf = (gconstpointer) ((const GArray *) data)->data;
  while (leaf->node != node)
    leaf++;
  return leaf->totals->rows[leaf->row].total;
}

static gboolean try_next (GArray *leaves)
{
  for (guint i = 0; i < leaves->len; i++) {
    Leaf *leaf = &g_array_index (leaves, Leaf, i);
    leaf->row = (leaf->row + 1) % leaf->totals->length;
    if (leaf->row > 0)
      return TRUE;
  }
  return FALSE;
}

static char *describe_leaves (GArray *leaves)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < leaves->len; i++) {
    const ZaryDiceNode *node = g_array_index (leaves, Leaf, i).node;
    g_autofree char *total = zary_format_int (look_up (node, leaves));
    g_autofree char *item = g_strdup_printf ("%s = %s", node->text, total);
    if (node->rolls || !g_ptr_array_find_with_equal_func (items, item, g_str_equal, NULL))
      g_ptr_array_add (items, g_steal_pointer (&item));
  }
  g_ptr_array_add (items, NULL);
  return g_strjoinv (", ", (char **) items->pdata);
}

/* "d6 = 1, a = 4", or NULL where there is nothing more to say or no such roll is found soon. */
static char *find_example (ZaryPlan *plan, const ZaryDiceNode *node, ZaryDiceTest bad)
{
  g_autoptr (GArray) leaves = g_array_new (FALSE, FALSE, sizeof (Leaf));
  g_array_set_clear_func (leaves, leaf_clear);
  if (!collect_leaves (plan, node, leaves) || leaves->len == 0 ||
      g_array_index (leaves, Leaf, 0).node == node)
    return NULL;
  for (guint tries = 0; tries < MOST_TRIES / node->size; tries++) {
    ZaryEvaluator evaluator = { look_up, leaves };
    if (zary_dice_test_passes (bad, zary_dice_node_evaluate (node, &evaluator).numerator))
      return describe_leaves (leaves);
    if (!try_next (leaves))
      break;
  }
  return NULL;
}

static char *describe_fault (const ZaryDiceNode *node, ZaryFault fault, ZaryDiceTest *bad)
{
  switch (fault) {
  case ZARY_FAULT_ZERO_DIVISOR:
    *bad = (ZaryDiceTest){ ZARY_RELATION_EXACTLY, 0 };
    return g_strdup_printf (_ ("The divisor “%s” can be 0."), node->text);
  case ZARY_FAULT_NEGATIVE_COUNT:
    *bad = (ZaryDiceTest){ ZARY_RELATION_LESS_THAN, 0 };
    return g_strdup_printf (_ ("The number of dice “%s” can be negative."), node->text);
  case ZARY_FAULT_NO_FACES:
    *bad = (ZaryDiceTest){ ZARY_RELATION_LESS_THAN, 1 };
    return g_strdup_printf (_ ("The number of faces “%s” can be less than 1."), node->text);
  }
  g_assert_not_reached ();
}

void zary_plan_refuse_value (ZaryPlan *plan, const ZaryDiceNode *node, ZaryFault fault)
{
  if (!zary_plan_performs (plan))
    return;
  ZaryDiceTest bad;
  g_autofree char *cause = describe_fault (node, fault, &bad);
  /* The search may fail without harm, so it has a meter of its own. */
  ZaryPlan search = *plan;
  search.meter = &(ZaryMeter){ plan->meter->work };
  search.loops = 0;
  g_autofree char *example = find_example (&search, node, bad);
  g_clear_error (&search.meter->error);
  g_autofree char *when =
      example != NULL ? g_strdup_printf (_ ("That happens when %s."), example) : NULL;
  zary_plan_refuse (plan, node, g_strjoin (" ", cause, when, NULL));
}

void zary_plan_refuse (ZaryPlan *plan, const ZaryDiceNode *node, char *message)
{
  if (zary_plan_performs (plan)) {
    zary_refuse (&plan->meter->error, "%s", message);
    zary_error_point_at (&plan->meter->error, node->at);
  }
  g_free (message);
}
