/* Splits a roll into its last part and the rest, and lists how the two can make one total. */
#include "core/dice/explain/convolution.h"

#include <glib/gi18n-lib.h>

#include "core/dice/count/plan/plan.h"
#include "core/dice/words/formula.h"
#include "core/number/exact.h"
#include "core/number/format.h"

typedef struct {
  ZaryTally *rest, *last; /* NULL where that would take too long */
  char *text;             /* what the two parts are */
} Split;

static void split_clear (Split *split)
{
  g_clear_pointer (&split->rest, zary_tally_free);
  g_clear_pointer (&split->last, zary_tally_free);
  g_free (split->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Split, split_clear)

/* The explanation is made while the user waits. */
static ZaryTally *count_if_quick (const ZaryDiceNode *node)
{
  ZaryMeter meter = { 0 };
  ZaryPlanEstimate estimate;
  ZaryTally *tally = zary_plan_count (node, ZARY_PLAN_MOMENT, &meter, &estimate);
  g_clear_error (&meter.error);
  return tally;
}

static ZaryTally *count_pool_if_quick (const ZaryDiceNode *node, guint dice)
{
  ZaryPool pool = *node->pool;
  ZaryDiceNode fewer = *node;
  pool.count = dice;
  fewer.pool = &pool;
  return count_if_quick (&fewer);
}

/* The ways of a plain roll with one die fewer, for the first few totals from which a last die can
 * reach @total. They follow from the answer, as
 * W(n, t + 1) − W(n, t) = W(n − 1, t) − W(n − 1, t − faces). */
static ZaryTally *remove_plain_die (const ZarySteps *steps, gint64 total)
{
  const ZaryDiceStats *stats = zary_sums_get_stats (steps->sums);
  gint64 faces = steps->plain->faces->len;
  gint64 highest = MIN (total - 1, stats->max - faces);
  gint64 lowest = MAX (MAX (total - faces, stats->min - 1), highest - ZARY_STEPS_MOST_TERMS);
  ZaryTally *rest = zary_tally_new (0);
  for (gint64 wanted = lowest; wanted <= highest; wanted++) {
    g_auto (ZaryInt) ways;
    mpz_init (ways);
    for (gint64 row = wanted + 1 - stats->min; row >= 0; row -= faces) {
      mpz_add (ways, ways, zary_sums_get_ways (steps->sums, (gsize) row));
      if (row > 0)
        mpz_sub (ways, ways, zary_sums_get_ways (steps->sums, (gsize) row - 1));
    }
    zary_tally_append (rest, wanted, ways);
  }
  return rest;
}

static void split_pool (Split *split, const ZarySteps *steps, const ZaryDiceNode *node,
                        gint64 total)
{
  split->text = g_strdup (_ ("Set the last die apart from the rest of the roll."));
  split->last = count_pool_if_quick (node, 1);
  if (steps->plain != NULL) {
    split->rest = remove_plain_die (steps, total);
    return;
  }
  split->rest = count_pool_if_quick (node, node->pool->count - 1);
  if (split->rest != NULL)
    zary_tally_transform (split->rest, 1, steps->bonus);
}

static void split_sum (Split *split, const ZaryDiceNode *sum, const ZaryDiceNode *last)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  for (guint i = 0; i < sum->children->len; i++)
    if (zary_dice_node_get_child (sum, i) != last)
      g_ptr_array_add (others, g_ptr_array_index (sum->children, i));
  g_autofree char *formula = zary_dice_describe_formula (last);
  split->text = g_strdup_printf (_ ("Set %s apart from the rest of the roll."), formula);
  split->rest = count_if_quick (
      &(ZaryDiceNode){ .kind = ZARY_DICE_NODE_SUM, .children = others, .rolls = TRUE });
  split->last = count_if_quick (last);
}

/* The last term that holds dice, and how many do. */
static const ZaryDiceNode *find_last_term (const ZaryDiceNode *tree, guint *terms)
{
  const ZaryDiceNode *last = tree;
  *terms = 0;
  for (guint i = 0; tree->kind == ZARY_DICE_NODE_SUM && i < tree->children->len; i++) {
    if (zary_dice_node_get_child (tree, i)->kind != ZARY_DICE_NODE_NUMBER) {
      last = zary_dice_node_get_child (tree, i);
      ++*terms;
    }
  }
  return last;
}

static void append_pair (GString *formula, const ZaryTallyRow *last, gint64 rest_total,
                         mpz_srcptr rest_ways)
{
  g_auto (ZaryInt) product;
  mpz_init (product);
  mpz_mul (product, rest_ways, last->ways);
  zary_steps_append_int (formula, rest_total);
  g_string_append (formula, last->total < 0 ? " − " : " + ");
  zary_steps_append_int (formula, ABS (last->total));
  g_string_append (formula, ":  ");
  if (mpz_cmp_ui (last->ways, 1) != 0) {
    zary_steps_append_count (formula, rest_ways);
    g_string_append (formula, " × ");
    zary_steps_append_count (formula, last->ways);
    g_string_append (formula, " = ");
  }
  g_autofree char *ways = zary_format_count (product, ZARY_LENGTH_SHORT);
  g_string_append_printf (formula, ngettext ("%s way", "%s ways", zary_format_plural_key (product)),
                          ways);
  g_string_append_c (formula, '\n');
}

static void append_pairs (GString *formula, const Split *split, gint64 total)
{
  gsize pairs = 0;
  gsize first_length = 0;
  for (gsize i = 0; i < split->last->length && pairs <= ZARY_STEPS_MOST_TERMS; i++) {
    const ZaryTallyRow *last = &split->last->rows[i];
    mpz_srcptr rest_ways = zary_tally_look_up (split->rest, total - last->total);
    if (rest_ways == NULL)
      continue;
    append_pair (formula, last, total - last->total, rest_ways);
    if (++pairs == ZARY_STEPS_FIRST_TERMS)
      first_length = formula->len;
  }
  if (pairs > ZARY_STEPS_MOST_TERMS)
    g_string_append (g_string_truncate (formula, first_length), "…\n");
}

static const char *describe_sum (void)
{
  return _ ("Add the parts one at a time: for each pair of totals, multiply their ways.");
}

/* For a roll that is not a sum of independent parts. */
static const char *describe_method (const ZaryDiceNode *node)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_MAX:
    return _ ("The highest roll is at most a number exactly when every roll is, so those counts "
              "multiply. The difference between neighbouring counts is the ways of one total.");
  case ZARY_DICE_NODE_MIN:
    return _ ("The lowest roll is at least a number exactly when every roll is, so those counts "
              "multiply. The difference between neighbouring counts is the ways of one total.");
  case ZARY_DICE_NODE_POOL:
    if (node->pool->count_varies)
      return _ ("Count the roll once for each number of dice, weigh each by the chance of that "
                "number, and add.");
    if (zary_pool_drops_dice (node->pool))
      return _ (
          "Kept dice depend on one another, so go through the faces in order instead. For each, "
          "count the ways to choose which dice show it, and carry along how many dice are kept "
          "so far and their total.");
    if (node->pool->count > 1)
      return describe_sum ();
    break;
  case ZARY_DICE_NODE_MULTIPLE:
    return _ ("Count the roll before it is multiplied. Multiplying moves each total and leaves its "
              "ways as they are.");
  case ZARY_DICE_NODE_SUM:
    return describe_sum ();
  case ZARY_DICE_NODE_LET:
    return _ ("Count the rest of the roll once for each value of its names, weigh each by the ways "
              "of that value, and add.");
  case ZARY_DICE_NODE_IF:
    return _ ("Count each branch on its own, weigh it by the chance that it is taken, and add.");
  case ZARY_DICE_NODE_CALL:
    return _ ("Go through the faces in order. For each, count the ways to choose which dice show "
              "it, and carry along how many dice are left and what the function has seen so far.");
  case ZARY_DICE_NODE_TEST:
  case ZARY_DICE_NODE_PRODUCT:
  case ZARY_DICE_NODE_QUOTIENT:
  case ZARY_DICE_NODE_FLOOR:
  case ZARY_DICE_NODE_CEIL:
  case ZARY_DICE_NODE_ROUND:
  case ZARY_DICE_NODE_ABS:
    return _ ("Count the rolls inside first. Then work out the result for each combination of "
              "their totals, and give it the product of their ways.");
  case ZARY_DICE_NODE_NUMBER:
  case ZARY_DICE_NODE_NAME:
    break;
  }
  return _ ("There is nothing to add up here, so the ways of each total are read off directly.");
}

void zary_explain_convolution (ZarySteps *steps, gint64 total)
{
  guint terms;
  const ZaryDiceNode *last = find_last_term (steps->tree, &terms);
  const ZaryPool *pool = last->pool;
  g_auto (Split) split = { 0 };
  if (terms > 1)
    split_sum (&split, steps->tree, last);
  else if (last->kind == ZARY_DICE_NODE_POOL && pool->count > 1 && !pool->count_varies &&
           pool->die != ZARY_DIE_MEMBERS && !zary_pool_drops_dice (pool))
    split_pool (&split, steps, last, total);

  GString *formula = g_string_new (NULL);
  if (split.rest != NULL && split.last != NULL)
    append_pairs (formula, &split, total);
  g_autofree char *number = zary_format_int (total);
  g_autofree char *ways = zary_format_count (
      zary_sums_get_ways (steps->sums, zary_sums_find (steps->sums, total)), ZARY_LENGTH_SHORT);
  g_string_append_printf (formula, _ ("Ways to get %s: %s"), number, ways);

  if (split.text == NULL) {
    zary_steps_add (steps, g_strdup (describe_method (last)), formula);
    return;
  }
  g_autofree char *pairing =
      g_strdup_printf (_ ("For each pair of their totals that makes %s, multiply the ways of the "
                          "two, then add up. The rest is counted in the same way."),
                       number);
  zary_steps_add (steps, g_strjoin (" ", split.text, pairing, NULL), formula);
}
