#include "core/dice/words/formula.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/runs.h"
#include "core/number/format.h"

static gboolean is_extreme (const ZaryDiceNode *node)
{
  return node->kind == ZARY_DICE_NODE_MAX || node->kind == ZARY_DICE_NODE_MIN;
}

static char *describe_operand (const ZaryDiceNode *node, gboolean bracket_sums)
{
  g_autofree char *text = zary_dice_describe_formula (node);
  if (is_extreme (node) || (bracket_sums && node->kind == ZARY_DICE_NODE_SUM))
    return g_strdup_printf ("(%s)", text);
  return g_steal_pointer (&text);
}

/* Only numbers and multiples have a sign, and this leaves it out. */
static char *describe_magnitude (const ZaryDiceNode *node)
{
  if (node->kind == ZARY_DICE_NODE_NUMBER)
    return zary_format_int (ABS (node->number));
  if (node->kind != ZARY_DICE_NODE_MULTIPLE)
    return describe_operand (node, TRUE);

  g_autofree char *factor = zary_format_int (ABS (node->number));
  g_autofree char *operand = describe_operand (zary_dice_node_get_child (node, 0), TRUE);
  return ABS (node->number) == 1 ? g_steal_pointer (&operand)
                                 : g_strdup_printf ("%s × %s", factor, operand);
}

static void append_term (GString *text, const ZaryDiceNode *term)
{
  g_autofree char *magnitude = describe_magnitude (term);
  if (text->len > 0)
    g_string_append (text, term->number < 0 ? " − " : " + ");
  else if (term->number < 0)
    g_string_append (text, "−");
  g_string_append (text, magnitude);
}

static char *describe_extreme (const ZaryDiceNode *node)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < node->children->len; i++)
    g_ptr_array_add (items, describe_operand (zary_dice_node_get_child (node, i), FALSE));
  g_autofree char *list = zary_runs_join (items, ZARY_RUNS_AND);
  return g_strdup_printf (
      node->kind == ZARY_DICE_NODE_MAX ? _ ("the highest of %s") : _ ("the lowest of %s"), list);
}

char *zary_dice_describe_formula (const ZaryDiceNode *node)
{
  if (node->kind == ZARY_DICE_NODE_POOL)
    return g_strdup (node->pool->text);
  if (is_extreme (node))
    return describe_extreme (node);

  GString *text = g_string_new (NULL);
  if (node->kind != ZARY_DICE_NODE_SUM)
    append_term (text, node);
  else
    for (guint i = 0; i < node->children->len; i++)
      append_term (text, zary_dice_node_get_child (node, i));
  return g_string_free (text, FALSE);
}
