#include "core/dice/words/reading.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/conditions.h"
#include "core/dice/words/formula.h"
#include "core/dice/words/pool.h"
#include "core/dice/words/runs.h"
#include "core/number/exact.h"
#include "core/number/format.h"

static void say_step (GString *text, ZaryDiceNodeKind kind, gint64 value)
{
  g_autofree char *number = zary_format_int (kind == ZARY_DICE_NODE_SUM ? ABS (value) : value);
  if (kind == ZARY_DICE_NODE_SUM)
    zary_say (text, value < 0 ? _ ("Subtract %s.") : _ ("Add %s."), number);
  else if (kind == ZARY_DICE_NODE_MAX)
    zary_say (text, _ ("Count any lower result as %s."), number);
  else if (kind == ZARY_DICE_NODE_MIN)
    zary_say (text, _ ("Count any higher result as %s."), number);
  else if (value == -1)
    zary_say (text, _ ("Change the sign."));
  else
    zary_say (text, _ ("Multiply the result by %s."), number);
}

/* Whether it is one pool, and steps with numbers that can be told in order. */
static gboolean is_chain (const ZaryDiceNode *node)
{
  if (node->kind == ZARY_DICE_NODE_POOL)
    return node->size == 2 && !node->pool->count_varies;
  gboolean steps = node->kind == ZARY_DICE_NODE_SUM || node->kind == ZARY_DICE_NODE_MULTIPLE ||
                   node->kind == ZARY_DICE_NODE_MAX || node->kind == ZARY_DICE_NODE_MIN;
  guint chains = 0;
  for (guint i = 0; steps && i < node->children->len; i++) {
    const ZaryDiceNode *child = zary_dice_node_get_child (node, i);
    if (child->kind != ZARY_DICE_NODE_NUMBER)
      steps = is_chain (child) && ++chains == 1;
  }
  return steps;
}

static void say_chain (GString *text, const ZaryDiceNode *node)
{
  if (node->kind == ZARY_DICE_NODE_POOL) {
    zary_say_pool (text, node, TRUE);
    return;
  }
  for (guint i = 0; i < node->children->len; i++)
    say_chain (text, zary_dice_node_get_child (node, i));

  if (node->kind == ZARY_DICE_NODE_MULTIPLE)
    say_step (text, node->kind, node->number);
  for (guint i = 0; i < node->children->len; i++)
    if (zary_dice_node_get_child (node, i)->kind == ZARY_DICE_NODE_NUMBER)
      say_step (text, node->kind, zary_dice_node_get_child (node, i)->number);
}

typedef struct {
  GString *text;
  GHashTable *told; /* the texts of pools */
  gboolean repeats;
} Reading;

static void say_labelled (Reading *reading, const char *label, const ZaryDiceNode *pool,
                          gboolean adding)
{
  g_autoptr (GString) sentences = g_string_new (NULL);
  zary_say_pool (sentences, pool, adding);
  g_autofree char *initial = g_utf8_strdown (sentences->str, g_utf8_skip[(guchar) *sentences->str]);
  zary_say (reading->text, "%s: %s%s", label, initial, g_utf8_next_char (sentences->str));
}

/* A function makes a pool of one from any other roll. */
static gboolean is_lone_member (const ZaryDiceNode *node)
{
  return node->pool->die == ZARY_DIE_MEMBERS && node->text[0] != '{';
}

/* Each after those that it is made of. */
static void say_pools_within (Reading *reading, const ZaryDiceNode *node)
{
  for (guint i = 0; i < node->children->len; i++) {
    const ZaryDiceNode *child = zary_dice_node_get_child (node, i);
    say_pools_within (reading, child);
    if (child->kind != ZARY_DICE_NODE_POOL || is_lone_member (child))
      continue;
    if (g_hash_table_add (reading->told, child->text))
      say_labelled (reading, child->text, child, node->kind != ZARY_DICE_NODE_CALL || i > 0);
    else
      reading->repeats = TRUE;
  }
}

/* As opposed to only its dice. */
static gboolean uses_total (const ZaryDiceNode *node, const ZaryDiceNode *let)
{
  for (guint i = 0; i < node->children->len; i++) {
    const ZaryDiceNode *child = zary_dice_node_get_child (node, i);
    gboolean is_operand = node->kind == ZARY_DICE_NODE_CALL && i == 0;
    if ((child->binding == let && !is_operand) || uses_total (child, let))
      return TRUE;
  }
  return FALSE;
}

static void say_name (Reading *reading, const ZaryDiceNode *let)
{
  const ZaryDiceNode *roll = zary_dice_node_get_child (let, 0);
  say_pools_within (reading, roll);
  if (roll->kind == ZARY_DICE_NODE_POOL) {
    say_labelled (reading, let->text, roll, uses_total (let, let));
    return;
  }
  g_autofree char *formula = zary_dice_describe_formula (roll);
  zary_say (reading->text, "%s: %s.", let->text, formula);
}

static void say_opposed (GString *text, const ZaryDiceNode *difference, ZaryRelation relation)
{
  g_autofree char *left = zary_dice_describe_formula (zary_dice_node_get_child (difference, 0));
  g_autofree char *right = zary_dice_describe_formula (
      zary_dice_node_get_child (zary_dice_node_get_child (difference, 1), 0));
  g_autofree char *condition = zary_dice_describe_comparison (relation, right);
  zary_say (text, _ ("Test whether %s is %s. The total is the first less the second."), left,
            condition);
}

static void say_roll (GString *text, const ZaryDiceExpr *expr)
{
  const ZaryDiceNode *tree = zary_dice_expr_get_tree (expr);
  const ZaryDiceNode *body = zary_dice_node_get_body (tree);
  g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);
  Reading reading = { text, told };
  for (const ZaryDiceNode *let = tree; let != body; let = zary_dice_node_get_child (let, 1))
    say_name (&reading, let);
  if (tree != body)
    zary_say (text, _ ("A name is rolled once, however often it is used."));

  gboolean opposed = zary_dice_expr_is_opposed (expr);
  if (!opposed && is_chain (body)) {
    say_chain (text, body);
    return;
  }
  say_pools_within (&reading, body);
  if (reading.repeats)
    zary_say (text, _ ("Dice that are written again are rolled again."));
  g_autofree char *formula = zary_dice_describe_formula (body);
  if (opposed)
    say_opposed (text, body, zary_dice_expr_get_test (expr)->relation);
  else if (body->kind == ZARY_DICE_NODE_POOL)
    zary_say_pool (text, body, TRUE);
  else
    zary_say (text,
              tree->rolls ? _ ("The total is %s.")
                          : _ ("No dice are rolled: the total is always %s."),
              formula);
}

static void say_sweep (GString *text, const ZaryDiceExpr *expr, const ZaryDiceSweep *sweep)
{
  g_autofree char *values = zary_runs_describe (sweep->values, sweep->count, ZARY_RUNS_AND);
  g_autofree char *value = zary_format_int (zary_dice_expr_get_swept_value (expr));
  zary_say (text, _ ("One answer for each of %s = %s. Take %s = %s."), sweep->name, values,
            sweep->name, value);
}

char *zary_dice_describe_reading (const ZaryDiceExpr *expr)
{
  GString *text = g_string_new (NULL);
  if (zary_dice_expr_get_sweep (expr) != NULL)
    say_sweep (text, expr, zary_dice_expr_get_sweep (expr));
  say_roll (text, expr);

  const ZaryDiceTest *test = zary_dice_expr_get_test (expr);
  if (test != NULL && !zary_dice_expr_is_opposed (expr)) {
    g_auto (ZaryInt) end;
    mpz_init_set_si (end, test->last);
    g_autofree char *condition =
        zary_dice_describe_long_test (*test, zary_dice_expr_get_target (expr), end);
    zary_say (text, _ ("Test whether the total is %s."), condition);
  }
  return g_string_free (text, FALSE);
}
