#include "core/dice/count/plan.h"

#include <math.h>

#include "core/dice/count/keep/keep.h"
#include "core/dice/count/methods/convolve.h"
#include "core/dice/count/methods/die.h"
#include "core/dice/count/methods/explode.h"
#include "core/dice/count/methods/higher.h"
#include "core/dice/count/methods/recurrence.h"

typedef struct {
  ZaryMeter *meter; /* NULL in the rehearsal */
  ZaryCost cost;
  double held_bytes;
} Plan;

/* A sum, opened out: copies of dice and of other rolls, and a number. */
typedef struct {
  GArray *addends; /* of ZaryAddend */
  gint64 offset;
} Terms;

static ZaryPart count_node (Plan *plan, const ZaryDiceNode *node);

/* After a cancellation the walk ends as a rehearsal, so no caller needs to check for one. */
static gboolean in_earnest (const Plan *plan)
{
  return plan->meter != NULL && plan->meter->error == NULL;
}

/* Books a step, while its inputs are still held. The caller supplies the tally. */
static ZaryPart book (Plan *plan, ZaryShape shape, ZaryCost cost)
{
  ZaryPart part = { shape, NULL, fmin (zary_shape_get_bytes (&shape), cost.bytes) };
  plan->cost.time += cost.time;
  plan->cost.bytes = fmax (plan->cost.bytes, plan->held_bytes + cost.bytes);
  plan->held_bytes += part.bytes;
  return part;
}

static void release (Plan *plan, ZaryPart part)
{
  plan->held_bytes -= part.bytes;
  g_clear_pointer (&part.tally, zary_tally_free);
}

/* Takes a tally that is cheap enough to be counted in the rehearsal too. */
static ZaryPart adopt (Plan *plan, ZaryTally *tally)
{
  ZaryShape shape = zary_shape_of (tally);
  ZaryPart part =
      book (plan, shape, (ZaryCost){ 100 * shape.length, zary_shape_get_bytes (&shape) });
  part.tally = tally;
  return part;
}

static void transform (ZaryPart *part, gint64 factor, gint64 offset)
{
  part->shape = zary_shape_transform (&part->shape, factor, offset);
  if (part->tally != NULL)
    zary_tally_transform (part->tally, factor, offset);
}

static ZaryPart convolve (Plan *plan, const ZaryPart *a, const ZaryPart *b, ZaryShape shape)
{
  ZaryPart sum = book (plan, shape, zary_convolve_estimate (&a->shape, &b->shape, &shape));
  if (in_earnest (plan))
    sum.tally = zary_convolve (a, b, &shape, plan->meter);
  return sum;
}

static ZaryPart count_nothing (Plan *plan)
{
  ZaryTally *tally = zary_tally_new (1);
  zary_tally_append_small (tally, 0, 1);
  return adopt (plan, tally);
}

/* Pools */

/* One die as it is when dice are kept: after its explosions. */
static ZaryPart count_die (Plan *plan, const ZaryPool *pool)
{
  ZaryPart throw = adopt (plan, zary_die_throw (pool));
  if (pool->depth == 0)
    return throw;

  ZaryShape shape;
  ZaryCost cost = zary_explode_estimate (pool, throw.tally, &shape);
  ZaryPart die = book (plan, shape, cost);
  if (in_earnest (plan))
    die.tally = zary_explode (pool, throw.tally, plan->meter);
  release (plan, throw);
  return die;
}

static ZaryPart count_scored_die (Plan *plan, const ZaryPool *pool)
{
  ZaryPart die = count_die (plan, pool);
  if (!pool->counts_successes || (pool->depth > 0 && pool->explode == ZARY_EXPLODE_SEPARATE))
    return die;

  ZaryPart scored;
  if (pool->depth == 0) {
    scored = adopt (plan, zary_die_score (pool, die.tally));
  } else {
    ZaryShape shape = zary_die_score_shape (pool, &die.shape);
    scored = book (plan, shape, (ZaryCost){ 0, zary_shape_get_bytes (&shape) });
    if (in_earnest (plan))
      scored.tally = zary_die_score (pool, die.tally);
  }
  release (plan, die);
  return scored;
}

static ZaryPart count_kept_dice (Plan *plan, const ZaryPool *pool)
{
  ZaryPart die = count_die (plan, pool);
  const ZaryKeepMethod *method = zary_keep_choose (pool, &die);
  ZaryPart kept =
      book (plan, zary_keep_get_shape (pool, &die.shape), method->estimate (pool, &die.shape));
  if (in_earnest (plan))
    kept.tally = method->count (pool, &die, plan->meter);
  release (plan, die);
  return kept;
}

/* Max and min */

/* The lowest of some rolls is the highest of their negatives, negated. */
static ZaryPart count_extreme (Plan *plan, const ZaryDiceNode *node)
{
  gint64 sign = node->kind == ZARY_DICE_NODE_MAX ? 1 : -1;
  ZaryPart best = count_node (plan, zary_dice_node_get_child (node, 0));
  transform (&best, sign, 0);
  for (guint i = 1; i < node->children->len; i++) {
    ZaryPart rival = count_node (plan, zary_dice_node_get_child (node, i));
    transform (&rival, sign, 0);
    ZaryPart higher = book (plan, zary_shape_max (&best.shape, &rival.shape),
                            zary_higher_estimate (&best.shape, &rival.shape));
    if (in_earnest (plan))
      higher.tally = zary_higher (&best, &rival, plan->meter);
    release (plan, best);
    release (plan, rival);
    best = higher;
  }
  transform (&best, sign, 0);
  return best;
}

/* Sums */

static void add_term (Terms *terms, ZaryPart part, gint64 factor, guint copies)
{
  transform (&part, factor, 0);
  ZaryAddend addend = { part, copies };
  g_array_append_val (terms->addends, addend);
}

static void collect_pool (Plan *plan, Terms *terms, const ZaryPool *pool, gint64 factor)
{
  if (pool->count == 0)
    return;
  if (zary_pool_get_kept (pool) == 0) /* worth nothing, but still rolled */
    add_term (terms, count_die (plan, pool), 0, pool->count);
  else if (zary_pool_drops_dice (pool))
    add_term (terms, count_kept_dice (plan, pool), factor, 1);
  else
    add_term (terms, count_scored_die (plan, pool), factor, pool->count);
}

static void collect_terms (Plan *plan, Terms *terms, const ZaryDiceNode *node, gint64 factor)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_NUMBER:
    terms->offset += node->number * factor;
    break;
  case ZARY_DICE_NODE_POOL:
    collect_pool (plan, terms, node->pool, factor);
    break;
  case ZARY_DICE_NODE_MULTIPLE:
    collect_terms (plan, terms, zary_dice_node_get_child (node, 0), node->number * factor);
    break;
  case ZARY_DICE_NODE_SUM:
    for (guint i = 0; i < node->children->len; i++)
      collect_terms (plan, terms, zary_dice_node_get_child (node, i), factor);
    break;
  case ZARY_DICE_NODE_MAX:
  case ZARY_DICE_NODE_MIN:
    add_term (terms, count_extreme (plan, node), factor, 1);
    break;
  }
}

/* Adding one die at a time: slow, but untroubled by gaps between the totals. */
static double time_one_by_one (const ZaryAddend *addend)
{
  const ZaryShape *die = &addend->die.shape;
  guint typical = 2 * addend->copies / 3;
  ZaryShape before = zary_shape_repeat (die, typical);
  ZaryShape after = zary_shape_repeat (die, typical + 1);
  return (addend->copies - 1) * zary_convolve_estimate (&before, die, &after).time;
}

static double time_of_group (const ZaryAddend *addends, guint count)
{
  double time = zary_recurrence_estimate (addends, count).time;
  return count == 1 ? fmin (time, time_one_by_one (addends)) : time;
}

/* How many of the first @addends are quicker to count in one recurrence than apart. */
static guint measure_group (const ZaryAddend *addends, guint count)
{
  guint size = 1;
  for (; size < count; size++) {
    ZaryShape group = zary_addends_get_shape (addends, size);
    ZaryShape next = zary_addends_get_shape (&addends[size], 1);
    ZaryShape both = zary_shape_add (&group, &next);
    double apart = time_of_group (addends, size) + time_of_group (&addends[size], 1) +
                   zary_convolve_estimate (&group, &next, &both).time;
    if (time_of_group (addends, size + 1) >= apart)
      break;
  }
  return size;
}

static ZaryPart count_one_by_one (Plan *plan, const ZaryAddend *addend)
{
  const ZaryPart *die = &addend->die;
  ZaryPart sum = convolve (plan, die, die, zary_shape_repeat (&die->shape, 2));
  for (guint dice = 3; dice <= addend->copies; dice++) {
    ZaryPart next = convolve (plan, &sum, die, zary_shape_repeat (&die->shape, dice));
    release (plan, sum);
    sum = next;
  }
  return sum;
}

/* Takes the dice of @addends. */
static ZaryPart count_group (Plan *plan, const ZaryAddend *addends, guint count)
{
  if (count == 1 && addends->copies == 1)
    return addends->die;

  ZaryPart sum;
  ZaryCost cost = zary_recurrence_estimate (addends, count);
  if (count == 1 && time_one_by_one (addends) < cost.time) {
    sum = count_one_by_one (plan, addends);
  } else {
    sum = book (plan, zary_addends_get_shape (addends, count), cost);
    if (in_earnest (plan))
      sum.tally = zary_recurrence_count (addends, count, plan->meter);
  }
  for (guint i = 0; i < count; i++)
    release (plan, addends[i].die);
  return sum;
}

static gint64 get_spread (const ZaryAddend *addend)
{
  return (addend->die.shape.max - addend->die.shape.min) * addend->copies;
}

static int compare_spreads (gconstpointer a, gconstpointer b)
{
  return (get_spread (a) > get_spread (b)) - (get_spread (a) < get_spread (b));
}

/* Narrow rolls go first, so that the sum stays short for as long as it can. */
static ZaryPart add_up (Plan *plan, GArray *addends)
{
  g_array_sort (addends, compare_spreads);
  const ZaryAddend *sorted = (gconstpointer) addends->data;
  guint size = measure_group (sorted, addends->len);
  ZaryPart sum = count_group (plan, sorted, size);
  for (guint first = size; first < addends->len; first += size) {
    size = measure_group (&sorted[first], addends->len - first);
    ZaryPart group = count_group (plan, &sorted[first], size);
    ZaryPart next = convolve (plan, &sum, &group, zary_shape_add (&sum.shape, &group.shape));
    release (plan, sum);
    release (plan, group);
    sum = next;
  }
  return sum;
}

static ZaryPart count_node (Plan *plan, const ZaryDiceNode *node)
{
  g_autoptr (GArray) addends = g_array_new (FALSE, FALSE, sizeof (ZaryAddend));
  Terms terms = { addends };
  collect_terms (plan, &terms, node, 1);
  ZaryPart sum = addends->len > 0 ? add_up (plan, addends) : count_nothing (plan);
  transform (&sum, 1, terms.offset);
  return sum;
}

ZaryEstimate zary_plan_estimate (const ZaryDiceNode *tree)
{
  Plan plan = { 0 };
  ZaryPart part = count_node (&plan, tree);
  release (&plan, part);
  return (ZaryEstimate){ part.shape, plan.cost, part.bytes };
}

ZaryTally *zary_plan_count (const ZaryDiceNode *tree, ZaryMeter *meter)
{
  Plan plan = { .meter = meter };
  g_autoptr (ZaryTally) tally = count_node (&plan, tree).tally;
  return in_earnest (&plan) ? g_steal_pointer (&tally) : NULL;
}
