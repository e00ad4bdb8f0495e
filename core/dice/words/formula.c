#include "core/dice/words/formula.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/conditions.h"
#include "core/dice/words/runs.h"
#include "core/number/format.h"

/* How firmly the text of a node holds together. */
typedef enum {
  PHRASE,
  SUM,
  PRODUCT,
  ATOM,
} Binding;

static Binding get_binding (const ZaryDiceNode *node)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_NUMBER:
    return node->number < 0 ? SUM : ATOM;
  case ZARY_DICE_NODE_POOL:
  case ZARY_DICE_NODE_NAME:
  case ZARY_DICE_NODE_ABS:
    return ATOM;
  case ZARY_DICE_NODE_MULTIPLE:
    return node->number < 0 ? SUM : PRODUCT;
  case ZARY_DICE_NODE_PRODUCT:
  case ZARY_DICE_NODE_QUOTIENT:
    return PRODUCT;
  case ZARY_DICE_NODE_SUM:
    return SUM;
  case ZARY_DICE_NODE_LET:
  case ZARY_DICE_NODE_CALL:
  case ZARY_DICE_NODE_IF:
  case ZARY_DICE_NODE_TEST:
  case ZARY_DICE_NODE_MAX:
  case ZARY_DICE_NODE_MIN:
  case ZARY_DICE_NODE_FLOOR:
  case ZARY_DICE_NODE_CEIL:
  case ZARY_DICE_NODE_ROUND:
    return PHRASE;
  }
  g_assert_not_reached ();
}

static char *describe_within (const ZaryDiceNode *node, Binding least)
{
  g_autofree char *text = zary_dice_describe_formula (node);
  return get_binding (node) < least ? g_strdup_printf ("(%s)", text) : g_steal_pointer (&text);
}

static char *describe_child (const ZaryDiceNode *node, guint index, Binding least)
{
  return describe_within (zary_dice_node_get_child (node, index), least);
}

/* Only numbers and multiples have a sign, and this leaves it out. */
static char *describe_magnitude (const ZaryDiceNode *node)
{
  if (node->kind == ZARY_DICE_NODE_NUMBER)
    return zary_format_int (ABS (node->number));
  if (node->kind != ZARY_DICE_NODE_MULTIPLE)
    return describe_within (node, PRODUCT);

  g_autofree char *factor = zary_format_int (ABS (node->number));
  g_autofree char *operand = describe_child (node, 0, PRODUCT);
  return ABS (node->number) == 1 ? g_steal_pointer (&operand)
                                 : g_strdup_printf ("%s × %s", factor, operand);
}

static char *describe_terms (const ZaryDiceNode *const *terms, guint count)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *magnitude = describe_magnitude (terms[i]);
    if (i > 0)
      g_string_append (text, terms[i]->number < 0 ? " − " : " + ");
    else if (terms[i]->number < 0)
      g_string_append (text, "−");
    g_string_append (text, magnitude);
  }
  return g_string_free (text, FALSE);
}

static char *describe_extreme (const ZaryDiceNode *node)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < node->children->len; i++)
    g_ptr_array_add (items, describe_child (node, i, SUM));
  g_autofree char *list = zary_runs_join (items, ZARY_RUNS_AND);
  return g_strdup_printf (
      node->kind == ZARY_DICE_NODE_MAX ? _ ("the highest of %s") : _ ("the lowest of %s"), list);
}

static char *describe_product (const ZaryDiceNode *node)
{
  g_autofree char *left = describe_child (node, 0, PRODUCT);
  g_autofree char *right = describe_child (node, 1, ATOM);
  return g_strdup_printf (node->kind == ZARY_DICE_NODE_PRODUCT ? "%s × %s" : "%s ÷ %s", left,
                          right);
}

static char *describe_unary (const ZaryDiceNode *node)
{
  g_autofree char *operand = describe_child (node, 0, SUM);
  if (node->kind == ZARY_DICE_NODE_ABS)
    return g_strdup_printf ("|%s|", operand);
  if (node->kind == ZARY_DICE_NODE_ROUND)
    return g_strdup_printf (_ ("%s, rounded to the nearest with halves up"), operand);
  return g_strdup_printf (
      node->kind == ZARY_DICE_NODE_FLOOR ? _ ("%s, rounded down") : _ ("%s, rounded up"), operand);
}

/* "a is at least 4" */
static char *describe_truth (const ZaryDiceNode *node)
{
  gboolean tests = node->kind == ZARY_DICE_NODE_TEST;
  g_autofree char *left = tests ? describe_child (node, 0, SUM) : describe_within (node, SUM);
  if (!tests)
    return g_strdup_printf (_ ("%s is not 0"), left);
  g_autofree char *right = describe_child (node, 1, SUM);
  g_autofree char *condition = node->test.relation < ZARY_RELATION_COUNT
                                   ? zary_dice_describe_comparison (node->test.relation, right)
                                   : zary_dice_describe_test (node->test);
  /* Translators: a roll, then a condition such as "at least 7". */
  return g_strdup_printf (C_ ("a roll meets a condition", "%s is %s"), left, condition);
}

static char *describe_choice (const ZaryDiceNode *node)
{
  gboolean tests = node->kind == ZARY_DICE_NODE_TEST;
  g_autofree char *truth = describe_truth (tests ? node : zary_dice_node_get_child (node, 0));
  g_autofree char *then = tests ? g_strdup ("1") : describe_child (node, 1, SUM);
  /* A chain of choices reads well without brackets. */
  g_autofree char *otherwise =
      tests ? g_strdup ("0")
            : describe_child (node, 2,
                              zary_dice_node_get_child (node, 2)->kind == ZARY_DICE_NODE_IF ? PHRASE
                                                                                            : SUM);
  return g_strdup_printf (_ ("%s if %s, otherwise %s"), then, truth, otherwise);
}

static char *describe_call (const ZaryDiceNode *node)
{
  const ZaryDiceNode *argument = zary_dice_node_get_child (node, 1);
  gboolean one = argument->kind == ZARY_DICE_NODE_NUMBER && argument->number == 1;
  g_autofree char *pool = describe_child (node, 0, ATOM);
  g_autofree char *k = describe_within (argument, PRODUCT);
  g_autofree char *condition = zary_dice_describe_comparison (node->test.relation, k);
  switch (node->function) {
  case ZARY_FUNCTION_COUNT:
    return g_strdup_printf (_ ("the number of dice in %s that show %s"), pool, condition);
  case ZARY_FUNCTION_HIGHEST:
    return one ? g_strdup_printf (_ ("the highest die of %s"), pool)
               : g_strdup_printf (_ ("the sum of the highest %s of %s"), k, pool);
  case ZARY_FUNCTION_LOWEST:
    return one ? g_strdup_printf (_ ("the lowest die of %s"), pool)
               : g_strdup_printf (_ ("the sum of the lowest %s of %s"), k, pool);
  case ZARY_FUNCTION_NTH:
    return g_strdup_printf (_ ("die number %s from the top in %s"), k, pool);
  case ZARY_FUNCTION_MATCH:
    return g_strdup_printf (_ ("the size of the largest group of equal dice in %s"), pool);
  case ZARY_FUNCTION_SETS:
    return g_strdup_printf (_ ("the number of faces that %s or more dice of %s show"), k, pool);
  case ZARY_FUNCTION_STRAIGHT:
    return g_strdup_printf (_ ("the length of the longest run of consecutive faces in %s"), pool);
  }
  g_assert_not_reached ();
}

char *zary_dice_describe_formula (const ZaryDiceNode *node)
{
  switch (node->kind) {
  case ZARY_DICE_NODE_POOL:
  case ZARY_DICE_NODE_NAME:
    return g_strdup (node->text);
  case ZARY_DICE_NODE_LET:
    return zary_dice_describe_formula (zary_dice_node_get_body (node));
  case ZARY_DICE_NODE_CALL:
    return describe_call (node);
  case ZARY_DICE_NODE_IF:
  case ZARY_DICE_NODE_TEST:
    return describe_choice (node);
  case ZARY_DICE_NODE_NUMBER:
  case ZARY_DICE_NODE_MULTIPLE:
    return describe_terms (&node, 1);
  case ZARY_DICE_NODE_SUM:
    return describe_terms ((const ZaryDiceNode *const *) node->children->pdata,
                           node->children->len);
  case ZARY_DICE_NODE_MAX:
  case ZARY_DICE_NODE_MIN:
    return describe_extreme (node);
  case ZARY_DICE_NODE_PRODUCT:
  case ZARY_DICE_NODE_QUOTIENT:
    return describe_product (node);
  case ZARY_DICE_NODE_FLOOR:
  case ZARY_DICE_NODE_CEIL:
  case ZARY_DICE_NODE_ROUND:
  case ZARY_DICE_NODE_ABS:
    return describe_unary (node);
  }
  g_assert_not_reached ();
}
