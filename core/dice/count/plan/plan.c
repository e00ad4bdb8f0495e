#include "core/dice/count/plan/plan.h"

#include "core/dice/count/plan/nodes.h"

static void part_free (gpointer data)
{
  ZaryPart *part = data;
  g_clear_pointer (&part->tally, zary_tally_free);
  g_free (part);
}

static void dice_free (gpointer dice)
{
  if (dice != NULL)
    g_array_unref (dice);
}

ZaryTally *zary_plan_count (const ZaryDiceNode *tree, ZaryCost allowance, ZaryMeter *meter,
                            ZaryPlanEstimate *estimate)
{
  g_autoptr (GHashTable) shared = g_hash_table_new_full (NULL, NULL, NULL, part_free);
  /* Each name and call takes a character at least. */
  g_autofree gint64 *values = g_new0 (gint64, ZARY_DICE_MAX_CHARACTERS);
  g_autoptr (GPtrArray) pools = g_ptr_array_new_with_free_func (dice_free);
  g_ptr_array_set_size (pools, (int) tree->size);
  g_autoptr (ZaryTuples) fractions = zary_tuples_new (2);
  ZaryPlan plan = { meter,
                    allowance,
                    .shared = shared,
                    .values = values,
                    .pools = pools,
                    .fractions = fractions,
                    .tries = 1 };

  ZaryPart part = zary_plan_count_node (&plan, tree);
  g_autoptr (ZaryTally) tally = part.tally;
  *estimate = (ZaryPlanEstimate){ part.shape, plan.cost, part.bytes, plan.depth };
  return zary_plan_performs (&plan) ? g_steal_pointer (&tally) : NULL;
}

ZaryPlanEstimate zary_plan_estimate (const ZaryDiceNode *tree)
{
  ZaryPlanEstimate estimate;
  zary_plan_count (tree, (ZaryCost){ -1, -1 }, &(ZaryMeter){ 0 }, &estimate);
  return estimate;
}
