#include "core/dice/count/plan/pools.h"

#include "core/dice/count/keep/keep.h"
#include "core/dice/count/plan/cases.h"
#include "core/dice/count/plan/dice.h"
#include "core/dice/count/plan/faults.h"
#include "core/dice/count/plan/names.h"
#include "core/dice/count/plan/nodes.h"

static const ZaryFeature total = { ZARY_FEATURE_TOTAL };
const ZaryWanted zary_total_wanted = { &total, 1 };

typedef struct {
  const ZaryDiceNode *node, *result;
  const ZaryWanted *wanted;
} Request;

static const ZaryDiceNode *get_count (const ZaryDiceNode *node)
{
  return zary_dice_node_get_child (node, 0);
}

/* With @count dice; for NULL, with as many as it can have. */
static ZaryPool size_pool (const ZaryDiceNode *node, const gint64 *count)
{
  ZaryPool pool = *node->pool;
  if (count != NULL)
    zary_pool_set_count (&pool, (guint) CLAMP (*count, 0, pool.count));
  return pool;
}

static ZaryPool evaluate_pool (ZaryPlan *plan, const ZaryDiceNode *node)
{
  if (!node->pool->count_varies)
    return *node->pool;
  gint64 count = zary_plan_evaluate (plan, get_count (node)).numerator;
  if (count < 0)
    zary_plan_refuse_value (plan, get_count (node), ZARY_FAULT_NEGATIVE_COUNT);
  return size_pool (node, &count);
}

static ZaryPart keep_dice (ZaryPlan *plan, const ZaryPool *pool, ZaryPart die)
{
  const ZaryKeepMethod *method = zary_keep_choose (pool, &die.shape);
  ZaryPart kept = zary_plan_book (plan, zary_keep_get_shape (pool, &die.shape),
                                  method->estimate (pool, &die.shape));
  if (zary_plan_performs (plan))
    kept.tally = method->count (pool, &die, plan->meter);
  zary_plan_release (plan, die);
  return kept;
}

/* Of a pool of like dice. */
static void collect_dice (ZaryPlan *plan, ZarySumTerms *terms, const ZaryDiceNode *node,
                          ZaryPool *pool, gint64 factor)
{
  if (pool->count == 0)
    return;
  ZaryPart die = zary_plan_explode (plan, pool, zary_plan_count_throw (plan, node, pool));
  if (zary_pool_get_kept (pool) == 0) /* worth nothing, but still rolled */
    zary_sum_terms_add (terms, die, 0, pool->count);
  else if (zary_pool_drops_dice (pool))
    zary_sum_terms_add (terms, keep_dice (plan, pool, die), factor, 1);
  else
    zary_sum_terms_add (terms, zary_plan_score (plan, pool, die), factor, pool->count);
}

/* The members of a mixed pool that are written alike are one kind. */
static GArray *count_members (ZaryPlan *plan, const ZaryDiceNode *node)
{
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (ZaryAddend));
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  for (guint i = 1; i < node->children->len; i++) {
    const ZaryDiceNode *member = zary_dice_node_get_child (node, i);
    guint known;
    if (g_ptr_array_find_with_equal_func (texts, member->text, g_str_equal, &known)) {
      g_array_index (kinds, ZaryAddend, known).copies++;
    } else {
      ZaryAddend kind = { zary_plan_count_node (plan, member), 1 };
      g_array_append_val (kinds, kind);
      g_ptr_array_add (texts, member->text);
    }
  }
  return kinds;
}

/* FALSE if that takes the walk. */
static gboolean collect_total (ZaryPlan *plan, ZarySumTerms *terms, const ZaryDiceNode *node,
                               ZaryPool *pool, gint64 factor)
{
  if (pool->die != ZARY_DIE_MEMBERS) {
    collect_dice (plan, terms, node, pool, factor);
    return TRUE;
  }
  if (zary_pool_drops_dice (pool))
    return FALSE;
  g_autoptr (GArray) kinds = count_members (plan, node);
  for (guint i = 0; i < kinds->len; i++) {
    const ZaryAddend *kind = &g_array_index (kinds, ZaryAddend, i);
    zary_sum_terms_add (terms, zary_plan_score (plan, pool, kind->die), factor, kind->copies);
  }
  return TRUE;
}

gboolean zary_plan_collect_pool (ZaryPlan *plan, ZarySumTerms *terms, const ZaryDiceNode *node,
                                 gint64 factor)
{
  if (get_count (node)->rolls)
    return FALSE;
  ZaryPool pool = evaluate_pool (plan, node);
  return collect_total (plan, terms, node, &pool, factor);
}

/* Changes what @pool keeps and scores so that its total is @feature, if that can be done. */
static gboolean express_as_total (ZaryPool *pool, ZaryFeature feature)
{
  guint kept = zary_pool_get_kept (pool);
  guint k = (guint) CLAMP (feature.argument.value, 0, kept);
  switch (feature.kind) {
  case ZARY_FEATURE_TOTAL:
    return TRUE;
  case ZARY_FEATURE_COUNT:
    pool->success = feature.argument;
    break;
  case ZARY_FEATURE_HIGHEST:
    pool->drop_low += kept - k;
    break;
  case ZARY_FEATURE_LOWEST:
    pool->drop_high += kept - k;
    break;
  case ZARY_FEATURE_NTH:
    k = feature.argument.value == k ? k : 0;
    pool->drop_low += kept - k;
    pool->drop_high += MAX (k, 1) - 1;
    break;
  case ZARY_FEATURE_MATCH:
  case ZARY_FEATURE_SETS:
  case ZARY_FEATURE_STRAIGHT:
  case ZARY_FEATURE_TOP_COPIES:
  case ZARY_FEATURE_BOTTOM_COPIES:
  case ZARY_FEATURE_DICE:
    return FALSE;
  }
  pool->counts_successes = feature.kind == ZARY_FEATURE_COUNT;
  pool->counts_failures = FALSE;
  return pool->counts_successes || pool->explode != ZARY_EXPLODE_SEPARATE;
}

static GArray *count_kinds (ZaryPlan *plan, const ZaryDiceNode *node, ZaryPool *pool)
{
  if (pool->die == ZARY_DIE_MEMBERS)
    return count_members (plan, node);
  ZaryAddend kind = { .copies = pool->count };
  if (pool->count == 0) { /* never thrown, so nothing about it can be wrong */
    pool->depth = 0;
    kind.die = zary_plan_make_constant (plan, 0);
  } else {
    kind.die = zary_plan_count_throw (plan, node, pool);
  }
  if (pool->explode != ZARY_EXPLODE_SEPARATE)
    kind.die = zary_plan_explode (plan, pool, kind.die);
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (ZaryAddend)), &kind, 1);
}

static ZaryPart walk (ZaryPlan *plan, const Request *request, ZaryPool *pool)
{
  g_autoptr (GArray) array = count_kinds (plan, request->node, pool);
  const ZaryAddend *kinds = (gconstpointer) array->data;
  ZaryShape shape;
  ZaryCost cost = zary_walk_estimate (pool, kinds, array->len, request->wanted, &shape);
  ZaryPart result =
      zary_plan_book (plan, zary_plan_outline (request->result, shape.length, shape.bits), cost);
  if (zary_plan_performs (plan))
    zary_plan_settle (plan, &result,
                      zary_walk_count (pool, kinds, array->len, request->wanted, plan->meter));
  for (guint i = 0; i < array->len; i++)
    zary_plan_release (plan, kinds[i].die);
  return result;
}

static ZaryPart count_sized (ZaryPlan *plan, const Request *request, ZaryPool pool)
{
  ZaryPool rewritten = pool;
  ZarySumTerms terms = zary_sum_terms_new ();
  if (request->wanted->count == 1 && express_as_total (&rewritten, request->wanted->features[0]) &&
      collect_total (plan, &terms, request->node, &rewritten, 1))
    return zary_sum_terms_add_up (&terms, plan);
  g_array_unref (terms.addends);
  return walk (plan, request, &pool);
}

static ZaryPart count_case (ZaryPlan *plan, const gint64 *count, gconstpointer data)
{
  const Request *request = data;
  return count_sized (plan, request, size_pool (request->node, count));
}

ZaryPart zary_plan_count_pool (ZaryPlan *plan, const ZaryDiceNode *node, const ZaryDiceNode *result,
                               const ZaryWanted *wanted)
{
  Request request = { node, result, wanted };
  if (!get_count (node)->rolls)
    return count_sized (plan, &request, evaluate_pool (plan, node));

  ZaryPart counts = zary_plan_count_node (plan, get_count (node));
  if (zary_plan_performs (plan) && zary_tally_get_min (counts.tally) < 0)
    zary_plan_refuse_value (plan, get_count (node), ZARY_FAULT_NEGATIVE_COUNT);
  return zary_plan_mix (plan, counts, result, count_case, &request);
}
