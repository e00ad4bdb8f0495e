#include "core/dice/count/plan/names.h"

#include "core/dice/count/plan/cases.h"
#include "core/dice/count/plan/faults.h"
#include "core/dice/count/plan/nodes.h"
#include "core/dice/count/plan/pools.h"

#define NODE_TIME 25

/* A NAME or CALL, and the feature that gives its value. */
typedef struct {
  const ZaryDiceNode *node;
  guint feature;
} Use;

typedef struct {
  const ZaryDiceNode *let;
  GArray *uses, *features;
  ZaryWanted wanted;
} Binding;

static const ZaryDiceNode *get_operand (const ZaryDiceNode *call)
{
  return zary_dice_node_get_child (call, 0);
}

static const ZaryDiceNode *get_argument (const ZaryDiceNode *call)
{
  return zary_dice_node_get_child (call, 1);
}

static ZaryFeature make_feature (const ZaryDiceNode *call, gint64 argument)
{
  static const ZaryFeatureKind kinds[] = {
    [ZARY_FUNCTION_COUNT] = ZARY_FEATURE_COUNT,
    [ZARY_FUNCTION_HIGHEST] = ZARY_FEATURE_HIGHEST,
    [ZARY_FUNCTION_LOWEST] = ZARY_FEATURE_LOWEST,
    [ZARY_FUNCTION_NTH] = ZARY_FEATURE_NTH,
    [ZARY_FUNCTION_MATCH] = ZARY_FEATURE_MATCH,
    [ZARY_FUNCTION_SETS] = ZARY_FEATURE_SETS,
    [ZARY_FUNCTION_STRAIGHT] = ZARY_FEATURE_STRAIGHT,
  };
  return (ZaryFeature){ kinds[call->function], { call->test.relation, argument } };
}

/* Evaluating */

/* Stands for the value of a CALL that has to wait for its argument. */
#define WAITING G_MININT64

static gint64 apply_to_named (const ZaryPlan *plan, const ZaryDiceNode *call, gint64 argument)
{
  return zary_pool_function_apply (call->function, (ZaryDiceTest){ call->test.relation, argument },
                                   plan->pools->pdata[get_operand (call)->binding->index]);
}

static gint64 look_up (const ZaryDiceNode *node, gpointer data)
{
  ZaryPlan *plan = data;
  if (plan->values[node->index] != WAITING)
    return plan->values[node->index];
  return apply_to_named (plan, node, zary_plan_evaluate (plan, get_argument (node)).numerator);
}

ZaryFraction zary_plan_evaluate (ZaryPlan *plan, const ZaryDiceNode *node)
{
  gboolean performs = zary_plan_performs (plan);
  zary_plan_spend (plan, node->size * NODE_TIME);
  if (!performs)
    return (ZaryFraction){ node->fractional ? 1 : zary_plan_outline (node, 1, 0).max, 1 };

  ZaryEvaluator evaluator = { look_up, plan };
  ZaryFraction value = zary_dice_node_evaluate (node, &evaluator);
  if (evaluator.zero_divisor != NULL)
    zary_plan_refuse_value (plan, evaluator.zero_divisor, ZARY_FAULT_ZERO_DIVISOR);
  return value;
}

/* Calls */

static ZaryPart count_call_with (ZaryPlan *plan, const gint64 *argument, gconstpointer data)
{
  const ZaryDiceNode *node = data;
  if (get_operand (node)->kind == ZARY_DICE_NODE_NAME)
    return zary_plan_make_constant (plan,
                                    argument != NULL ? apply_to_named (plan, node, *argument) : 0);
  ZaryFeature feature = make_feature (
      node, argument != NULL ? *argument : zary_plan_outline (get_argument (node), 1, 0).max);
  return zary_plan_count_pool (plan, get_operand (node), node, &(ZaryWanted){ &feature, 1 });
}

ZaryPart zary_plan_count_call (ZaryPlan *plan, const ZaryDiceNode *node)
{
  const ZaryDiceNode *argument = get_argument (node);
  if (argument->rolls)
    return zary_plan_mix (plan, zary_plan_count_node (plan, argument), node, count_call_with, node);
  gint64 value = zary_plan_evaluate (plan, argument).numerator;
  return count_call_with (plan, &value, node);
}

/* Names */

static gboolean is_call_on (const ZaryDiceNode *node, const ZaryDiceNode *let)
{
  return node->kind == ZARY_DICE_NODE_CALL && get_operand (node)->binding == let;
}

/* One that divides may belong to a branch that is never taken. */
static gboolean is_known_before (const ZaryDiceNode *argument, const ZaryDiceNode *let)
{
  if (argument->rolls || argument->latest_name >= let->index)
    return FALSE;
  g_autoptr (GPtrArray) quotients = zary_dice_node_list (argument, ZARY_DICE_NODE_QUOTIENT);
  return quotients->len == 0;
}

static ZaryFeature choose_feature (ZaryPlan *plan, const ZaryDiceNode *call,
                                   const ZaryDiceNode *let)
{
  const ZaryDiceNode *argument = get_argument (call);
  if (is_known_before (argument, let))
    return make_feature (call, zary_plan_evaluate (plan, argument).numerator);

  /* As in "count(p, highest(p))". */
  gboolean counts_one_die =
      call->function == ZARY_FUNCTION_COUNT && call->test.relation == ZARY_RELATION_EXACTLY &&
      is_call_on (argument, let) && get_argument (argument)->kind == ZARY_DICE_NODE_NUMBER &&
      get_argument (argument)->number == 1;
  if (counts_one_die && argument->function == ZARY_FUNCTION_HIGHEST)
    return (ZaryFeature){ ZARY_FEATURE_TOP_COPIES };
  if (counts_one_die && argument->function == ZARY_FUNCTION_LOWEST)
    return (ZaryFeature){ ZARY_FEATURE_BOTTOM_COPIES };
  return (ZaryFeature){ ZARY_FEATURE_DICE };
}

static void add_use (Binding *binding, const ZaryDiceNode *node, ZaryFeature feature)
{
  Use use = { node, 0 };
  for (; use.feature < binding->features->len; use.feature++) {
    const ZaryFeature *known = &g_array_index (binding->features, ZaryFeature, use.feature);
    if (known->kind == feature.kind && zary_dice_test_equal (known->argument, feature.argument))
      break;
  }
  if (use.feature == binding->features->len)
    g_array_append_val (binding->features, feature);
  g_array_append_val (binding->uses, use);
}

static void collect_uses (ZaryPlan *plan, Binding *binding, const ZaryDiceNode *node)
{
  gboolean calls = is_call_on (node, binding->let);
  if (calls)
    add_use (binding, node, choose_feature (plan, node, binding->let));
  else if (node->binding == binding->let)
    add_use (binding, node, (ZaryFeature){ ZARY_FEATURE_TOTAL });
  for (guint i = calls; i < node->children->len; i++)
    collect_uses (plan, binding, zary_dice_node_get_child (node, i));
}

static void bind (ZaryPlan *plan, const Binding *binding, const gint64 *values)
{
  const ZaryFeature *features = binding->wanted.features;
  for (guint i = 0; i < binding->uses->len; i++) {
    const Use *use = &g_array_index (binding->uses, Use, i);
    plan->values[use->node->index] =
        features[use->feature].kind == ZARY_FEATURE_DICE ? WAITING : values[use->feature];
  }
  for (guint i = 0; i < binding->wanted.count; i++) {
    if (features[i].kind == ZARY_FEATURE_DICE) {
      gpointer *dice = &plan->pools->pdata[binding->let->index];
      g_clear_pointer (dice, g_array_unref);
      *dice = zary_feature_list_dice (binding->wanted.lists, values[i]);
    }
  }
}

static ZaryPart count_body (ZaryPlan *plan, const gint64 *value, gconstpointer data)
{
  const Binding *binding = data;
  if (value != NULL)
    bind (plan, binding,
          binding->wanted.results != NULL ? zary_tuples_get (binding->wanted.results, *value)
                                          : value);
  return zary_plan_count_node (plan, zary_dice_node_get_child (binding->let, 1));
}

ZaryPart zary_plan_count_let (ZaryPlan *plan, const ZaryDiceNode *node)
{
  g_autoptr (GArray) uses = g_array_new (FALSE, FALSE, sizeof (Use));
  g_autoptr (GArray) features = g_array_new (FALSE, FALSE, sizeof (ZaryFeature));
  Binding binding = { node, uses, features };
  collect_uses (plan, &binding, zary_dice_node_get_child (node, 1));
  zary_plan_spend (plan, node->size * NODE_TIME);

  g_autoptr (ZaryTuples) results = features->len > 1 ? zary_tuples_new (features->len) : NULL;
  g_autoptr (ZaryTuples) lists = zary_tuples_new (3);
  binding.wanted = (ZaryWanted){ (gconstpointer) features->data, features->len, results, lists };
  const ZaryDiceNode *roll = zary_dice_node_get_child (node, 0);
  gboolean only_total =
      features->len == 0 ||
      (features->len == 1 && binding.wanted.features[0].kind == ZARY_FEATURE_TOTAL);
  ZaryPart cases = only_total ? zary_plan_count_node (plan, roll)
                              : zary_plan_count_pool (plan, roll, NULL, &binding.wanted);
  if (features->len == 0)
    zary_part_transform (&cases, 0, 0);
  return zary_plan_mix (plan, cases, node, count_body, &binding);
}
