#include "core/dice/count/plan/nodes.h"

#include "core/dice/count/methods/higher.h"
#include "core/dice/count/methods/pairs.h"
#include "core/dice/count/plan/cases.h"
#include "core/dice/count/plan/faults.h"
#include "core/dice/count/plan/names.h"
#include "core/dice/count/plan/pools.h"
#include "core/dice/count/plan/terms.h"

static ZaryPart count_child (ZaryPlan *plan, const ZaryDiceNode *node, guint index)
{
  return zary_plan_count_node (plan, zary_dice_node_get_child (node, index));
}

static gboolean is_shared (const ZaryPlan *plan, const ZaryDiceNode *node)
{
  return plan->loops > 0 && node->rolls && node->latest_name == 0;
}

static void collect_terms (ZaryPlan *plan, ZarySumTerms *terms, const ZaryDiceNode *node,
                           gint64 factor)
{
  if (!node->rolls) {
    terms->offset += zary_plan_evaluate (plan, node).numerator * factor;
  } else if (node->kind == ZARY_DICE_NODE_MULTIPLE) {
    collect_terms (plan, terms, zary_dice_node_get_child (node, 0), node->number * factor);
  } else if (node->kind == ZARY_DICE_NODE_SUM && !is_shared (plan, node)) {
    for (guint i = 0; i < node->children->len; i++)
      collect_terms (plan, terms, zary_dice_node_get_child (node, i), factor);
  } else if (node->kind != ZARY_DICE_NODE_POOL || is_shared (plan, node) ||
             !zary_plan_collect_pool (plan, terms, node, factor)) {
    zary_sum_terms_add (terms, zary_plan_count_node (plan, node), factor, 1);
  }
}

static ZaryPart count_sum (ZaryPlan *plan, const ZaryDiceNode *node)
{
  ZarySumTerms terms = zary_sum_terms_new ();
  collect_terms (plan, &terms, node, 1);
  return zary_sum_terms_add_up (&terms, plan);
}

/* The lowest of some rolls is the highest of their negatives, negated. */
static ZaryPart count_extreme (ZaryPlan *plan, const ZaryDiceNode *node)
{
  gint64 sign = node->kind == ZARY_DICE_NODE_MAX ? 1 : -1;
  ZaryPart best = count_child (plan, node, 0);
  zary_part_transform (&best, sign, 0);
  for (guint i = 1; i < node->children->len; i++) {
    ZaryPart rival = count_child (plan, node, i);
    zary_part_transform (&rival, sign, 0);
    ZaryPart higher = zary_plan_book (plan, zary_shape_max (&best.shape, &rival.shape),
                                      zary_higher_estimate (&best.shape, &rival.shape));
    if (zary_plan_performs (plan))
      higher.tally = zary_higher (&best, &rival, plan->meter);
    zary_plan_release (plan, best);
    zary_plan_release (plan, rival);
    best = higher;
  }
  zary_part_transform (&best, sign, 0);
  return best;
}

/* Takes @a, and @b unless that is NULL. */
static ZaryPart operate (ZaryPlan *plan, const ZaryDiceNode *node, ZaryPart a, const ZaryPart *b)
{
  const ZaryShape *second = b != NULL ? &b->shape : NULL;
  ZaryShape shape = b != NULL ? zary_plan_outline (node, a.shape.length * second->length,
                                                   a.shape.bits + second->bits)
                              : zary_plan_outline (node, a.shape.length, a.shape.bits);
  ZaryPart result = zary_plan_book (
      plan, shape, zary_pairs_estimate (&a.shape, second, &shape, node->fractional));
  if (zary_plan_performs (plan))
    zary_plan_settle (plan, &result, zary_pairs_count (node, &a, b, plan->fractions, plan->meter));
  zary_plan_release (plan, a);
  if (b != NULL)
    zary_plan_release (plan, *b);
  return result;
}

static ZaryPart count_by_pairs (ZaryPlan *plan, const ZaryDiceNode *node)
{
  ZaryPart result = count_child (plan, node, 0);
  if (node->children->len == 1)
    return operate (plan, node, result, NULL);
  for (guint i = 1; i < node->children->len; i++) {
    ZaryPart next = count_child (plan, node, i);
    if (node->kind == ZARY_DICE_NODE_QUOTIENT && zary_plan_performs (plan) &&
        zary_tally_look_up (next.tally, 0) != NULL)
      zary_plan_refuse_value (plan, zary_dice_node_get_child (node, i), ZARY_FAULT_ZERO_DIVISOR);
    result = operate (plan, node, result, &next);
  }
  return result;
}

static ZaryPart count_test (ZaryPlan *plan, const ZaryDiceNode *node)
{
  ZarySumTerms terms = zary_sum_terms_new ();
  collect_terms (plan, &terms, zary_dice_node_get_child (node, 0), 1);
  collect_terms (plan, &terms, zary_dice_node_get_child (node, 1), -1);
  return operate (plan, node, zary_sum_terms_add_up (&terms, plan), NULL);
}

static ZaryPart count_branch (ZaryPlan *plan, const gint64 *condition, gconstpointer data)
{
  const ZaryDiceNode *node = data;
  if (condition != NULL)
    return count_child (plan, node, *condition != 0 ? 1 : 2);

  ZaryPart then = count_child (plan, node, 1);
  ZaryPart otherwise = count_child (plan, node, 2);
  ZaryShape either = zary_plan_outline (node, then.shape.length + otherwise.shape.length,
                                        then.shape.bits + otherwise.shape.bits);
  zary_plan_release (plan, then);
  zary_plan_release (plan, otherwise);
  return zary_plan_book (plan, either, (ZaryCost){ 0, zary_shape_get_bytes (&either) });
}

static ZaryPart count_if (ZaryPlan *plan, const ZaryDiceNode *node)
{
  const ZaryDiceNode *condition = zary_dice_node_get_child (node, 0);
  if (!condition->rolls) {
    gint64 value = zary_plan_evaluate (plan, condition).numerator;
    return count_branch (plan, zary_plan_performs (plan) ? &value : NULL, node);
  }
  /* Every value but 0 is one case. */
  ZaryDiceNode is_zero = { ZARY_DICE_NODE_TEST, .reach = 1, .bounds.counted = { 0, 1 } };
  ZaryPart cases = operate (plan, &is_zero, zary_plan_count_node (plan, condition), NULL);
  zary_part_transform (&cases, -1, 1);
  /* A rehearsal goes through both branches as one case. */
  cases.shape.length = 1;
  return zary_plan_mix (plan, cases, node, count_branch, node);
}

static ZaryPart count_kind (ZaryPlan *plan, const ZaryDiceNode *node)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_POOL:
    return zary_plan_count_pool (plan, node, node, &zary_total_wanted);
  case ZARY_DICE_NODE_LET:
    return zary_plan_count_let (plan, node);
  case ZARY_DICE_NODE_CALL:
    return zary_plan_count_call (plan, node);
  case ZARY_DICE_NODE_IF:
    return count_if (plan, node);
  case ZARY_DICE_NODE_TEST:
    return count_test (plan, node);
  case ZARY_DICE_NODE_NUMBER:
  case ZARY_DICE_NODE_NAME:
  case ZARY_DICE_NODE_MULTIPLE:
  case ZARY_DICE_NODE_SUM:
    return node->fractional ? count_by_pairs (plan, node) : count_sum (plan, node);
  case ZARY_DICE_NODE_MAX:
  case ZARY_DICE_NODE_MIN:
    return node->fractional ? count_by_pairs (plan, node) : count_extreme (plan, node);
  case ZARY_DICE_NODE_PRODUCT:
  case ZARY_DICE_NODE_QUOTIENT:
  case ZARY_DICE_NODE_FLOOR:
  case ZARY_DICE_NODE_CEIL:
  case ZARY_DICE_NODE_ROUND:
  case ZARY_DICE_NODE_ABS:
    return count_by_pairs (plan, node);
  }
  g_assert_not_reached ();
}

/* What uses no name is counted once, and copied for each case. */
static ZaryPart count_shared (ZaryPlan *plan, const ZaryDiceNode *node)
{
  ZaryPart *original = g_hash_table_lookup (plan->shared, node);
  if (original == NULL) {
    double before = plan->cost.time - plan->shared_time;
    guint loops = plan->loops;
    plan->loops = 0;
    ZaryPart counted = count_kind (plan, node);
    plan->loops = loops;
    plan->shared_time = plan->cost.time - before;
    original = g_memdup2 (&counted, sizeof counted);
    g_hash_table_insert (plan->shared, (gpointer) node, original);
  }
  const ZaryShape *shape = &original->shape;
  ZaryPart copy = zary_plan_book (plan, *shape, (ZaryCost){ 0, zary_shape_get_bytes (shape) });
  zary_plan_spend (plan, shape->length * 2 * zary_time_to_add (zary_shape_get_limbs (shape)));
  if (zary_plan_performs (plan))
    copy.tally = zary_tally_copy (original->tally);
  return copy;
}

ZaryPart zary_plan_count_node (ZaryPlan *plan, const ZaryDiceNode *node)
{
  if (!node->rolls && node->kind != ZARY_DICE_NODE_LET)
    return zary_plan_make_constant (
        plan, zary_fraction_encode (plan->fractions, zary_plan_evaluate (plan, node)));
  return is_shared (plan, node) ? count_shared (plan, node) : count_kind (plan, node);
}
