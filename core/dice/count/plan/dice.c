#include "core/dice/count/plan/dice.h"

#include <glib/gi18n-lib.h>

#include "core/dice/count/methods/die.h"
#include "core/dice/count/methods/explode.h"
#include "core/dice/count/plan/faults.h"
#include "core/dice/count/plan/names.h"
#include "core/dice/count/plan/nodes.h"
#include "core/number/exact.h"

/* "Roll it" has to throw such a die until it stands. */
#define MOST_TRIES 1000

static ZaryTally *number_faces (ZaryPlan *plan, const ZaryDiceNode *sides)
{
  gint64 count = zary_plan_evaluate (plan, sides).numerator;
  if (count < 1)
    zary_plan_refuse_value (plan, sides, ZARY_FAULT_NO_FACES);
  ZaryTally *faces = zary_tally_new (0);
  for (gint64 face = 1; face <= MAX (count, 1); face++)
    zary_tally_append_small (faces, face, 1);
  return faces;
}

/* For a rehearsal: faces much like those of @shape, and no two alike. */
static ZaryTally *make_up_faces (const ZaryShape *shape)
{
  gint64 count = (gint64) fmin (shape->length, ZARY_DICE_MAX_FACES);
  g_auto (ZaryInt) weight;
  mpz_init (weight);
  mpz_setbit (weight, (mp_bitcnt_t) CLAMP (shape->bits - log2 ((double) count), 0, 4096));
  ZaryTally *faces = zary_tally_new (count);
  for (gint64 i = count; i-- > 0; mpz_add_ui (weight, weight, 1))
    zary_tally_append (faces, shape->max - i * shape->stride, weight);
  return faces;
}

static void check_tries (ZaryPlan *plan, const ZaryDiceNode *node, const ZaryTally *faces)
{
  if (node->pool->reroll != ZARY_REROLL_ALWAYS)
    return;
  plan->tries /= 1 - zary_die_get_share (faces, node->pool->reroll_test);
  if (plan->tries > MOST_TRIES)
    zary_plan_refuse (
        plan, node,
        g_strdup_printf (_ ("“%s” would be rerolled for ever, or nearly so."), node->text));
}

static gboolean can_explode (const ZaryPool *pool, const ZaryTally *throw)
{
  ZaryDiceRange trigger = zary_dice_test_get_range (pool->trigger, 0);
  return zary_tally_find (throw, trigger.from) < zary_tally_find (throw, trigger.to + 1);
}

static void settle_explosion (ZaryPlan *plan, const ZaryDiceNode *node, ZaryPool *pool,
                              const ZaryTally *throw)
{
  gint64 highest = zary_tally_get_max (throw);
  if (pool->triggers_on_highest && pool->die == ZARY_DIE_ROLL && pool->trigger.value != highest)
    zary_plan_refuse (
        plan, node,
        g_strdup_printf (_ ("Say which totals explode in “%s”, as in “!>=10”."), node->text));
  if (pool->triggers_on_highest)
    pool->trigger.value = highest;

  double chance = zary_die_get_share (throw, pool->trigger);
  double depth = chance < 1 ? zary_pool_find_depth (chance) : INFINITY;
  if (!can_explode (pool, throw)) {
    pool->depth = 0;
  } else if (pool->endless && depth > pool->depth && zary_plan_performs (plan)) {
    plan->depth = (guint) fmin (depth, ZARY_DICE_MAX_DICE + 1);
    zary_plan_refuse (plan, node,
                      g_strdup_printf (_ ("“%s” can explode too often to be followed to its end. "
                                          "Give it a number of extra rolls, as in “!:9”."),
                                       node->text));
  }
}

/* Takes @faces. */
static ZaryPart modify (ZaryPlan *plan, const ZaryDiceNode *node, ZaryPool *pool, ZaryPart faces)
{
  if (pool->reroll == ZARY_REROLL_NONE && pool->floor == ZARY_POOL_NO_FLOOR && pool->depth == 0)
    return faces;
  if (faces.tally == NULL)
    faces.tally = make_up_faces (&faces.shape);
  check_tries (plan, node, faces.tally);
  ZaryTally *throw = zary_die_throw (pool, faces.tally);
  if (throw->length == 0)
    zary_tally_append_small (throw, faces.shape.max, 1);
  zary_plan_release (plan, faces);
  if (pool->depth > 0)
    settle_explosion (plan, node, pool, throw);
  return zary_plan_adopt (plan, throw);
}

ZaryPart zary_plan_count_throw (ZaryPlan *plan, const ZaryDiceNode *node, ZaryPool *pool)
{
  if (pool->die == ZARY_DIE_FACES) {
    g_autoptr (ZaryTally) faces = zary_die_list_faces (pool);
    return zary_plan_adopt (plan, zary_die_throw (pool, faces));
  }

  const ZaryDiceNode *inside = zary_dice_node_get_child (node, 1);
  double tries = plan->tries;
  plan->tries = 1;
  ZaryPart faces = pool->die == ZARY_DIE_ROLL ? zary_plan_count_node (plan, inside)
                                              : zary_plan_adopt (plan, number_faces (plan, inside));
  ZaryPart throw = modify (plan, node, pool, faces);
  plan->tries = fmax (plan->tries, tries);
  /* The cases will be put over the least common multiple of their sides, which is about e^sides. */
  if (pool->die == ZARY_DIE_SIDES && !zary_plan_performs (plan))
    throw.shape.bits +=
        fmin (throw.shape.length * M_LOG2E,
              (inside->bounds.counted.high - inside->bounds.counted.low) * throw.shape.bits);
  return throw;
}

ZaryPart zary_plan_explode (ZaryPlan *plan, const ZaryPool *pool, ZaryPart throw)
{
  if (pool->depth == 0)
    return throw;

  ZaryShape shape;
  ZaryCost cost = zary_explode_estimate (pool, throw.tally, &shape);
  ZaryPart die = zary_plan_book (plan, shape, cost);
  if (zary_plan_performs (plan))
    die.tally = zary_explode (pool, throw.tally, plan->meter);
  zary_plan_release (plan, throw);
  return die;
}

ZaryPart zary_plan_score (ZaryPlan *plan, const ZaryPool *pool, ZaryPart die)
{
  if (!pool->counts_successes || (pool->depth > 0 && pool->explode == ZARY_EXPLODE_SEPARATE))
    return die;

  ZaryPart scored;
  if (die.tally != NULL) {
    scored = zary_plan_adopt (plan, zary_die_score (pool, die.tally));
  } else {
    ZaryShape shape = zary_die_score_shape (pool, &die.shape);
    scored = zary_plan_book (plan, shape, (ZaryCost){ 0, zary_shape_get_bytes (&shape) });
  }
  zary_plan_release (plan, die);
  return scored;
}
