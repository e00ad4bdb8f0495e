#include "core/dice/words/reading.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/describe.h"
#include "core/dice/words/formula.h"
#include "core/dice/words/runs.h"

#define MOST_WEIGHTS 6

static void say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void say (GString *text, const char *format, ...)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_list arguments;
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static GArray *list_faces (const ZaryPool *pool)
{
  GArray *values = g_array_sized_new (FALSE, FALSE, sizeof (gint64), pool->faces->len);
  for (guint i = 0; i < pool->faces->len; i++)
    g_array_append_val (values, zary_pool_get_face (pool, i)->value);
  return values;
}

/* Those of @values that pass @test, or NULL if none does. */
static char *describe_matches (const GArray *values, ZaryDiceTest test)
{
  g_autofree gint64 *matches = g_new (gint64, values->len);
  gsize count = 0;
  for (guint i = 0; i < values->len; i++)
    if (zary_dice_test_passes (test, g_array_index (values, gint64, i)))
      matches[count++] = g_array_index (values, gint64, i);
  return count > 0 ? zary_runs_describe (matches, count, ZARY_RUNS_OR) : NULL;
}

static void say_dice (GString *text, const ZaryPool *pool, gboolean adding)
{
  g_autoptr (GArray) values = list_faces (pool);
  g_autofree char *faces =
      zary_runs_describe ((gconstpointer) values->data, values->len, ZARY_RUNS_AND);
  g_autofree char *count = zary_format_int (pool->count);
  if (pool->count == 1)
    say (text, _ ("Roll one die with faces %s."), faces);
  else if (adding)
    say (text,
         ngettext ("Roll %s die with faces %s and add them up.",
                   "Roll %s dice with faces %s and add them up.", pool->count),
         count, faces);
  else
    say (text, ngettext ("Roll %s die with faces %s.", "Roll %s dice with faces %s.", pool->count),
         count, faces);
}

static void say_weights (GString *text, const ZaryPool *pool)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  guint first = 0;
  while (first < pool->faces->len && items->len < MOST_WEIGHTS) {
    gint64 weight = zary_pool_get_face (pool, first)->weight;
    g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (gint64));
    for (; first < pool->faces->len && zary_pool_get_face (pool, first)->weight == weight; first++)
      g_array_append_val (values, zary_pool_get_face (pool, first)->value);
    g_autofree char *number = zary_format_int (weight);
    g_autofree char *faces =
        zary_runs_describe ((gconstpointer) values->data, values->len, ZARY_RUNS_AND);
    /* Translators: a weight, then the faces that have it, as in "3 for 5 and 6". */
    g_ptr_array_add (items, g_strdup_printf (ngettext ("%s for face %s", "%s for faces %s",
                                                       MIN (values->len, 2)),
                                             number, faces));
  }
  if (first < pool->faces->len)
    g_ptr_array_add (items, g_strdup ("…"));
  g_ptr_array_add (items, NULL);
  g_autofree char *weights = g_strjoinv ("; ", (char **) items->pdata);
  say (text, _ ("The weights are %s."), weights);
}

static void say_reroll (GString *text, const ZaryPool *pool)
{
  g_autoptr (GArray) faces = list_faces (pool);
  g_autofree char *matches = describe_matches (faces, pool->reroll_test);
  if (matches == NULL)
    say (text, _ ("No face is rerolled."));
  else if (pool->reroll == ZARY_REROLL_ONCE)
    say (text, _ ("Reroll a die that shows %s once; the second roll stands."), matches);
  else
    say (text, _ ("Reroll a die for as long as it shows %s."), matches);
}

static void say_explosion (GString *text, const ZaryPool *pool)
{
  g_autoptr (GArray) results = zary_pool_list_results (pool);
  g_autofree char *matches = describe_matches (results, pool->trigger);
  g_autofree char *depth = zary_format_int (pool->depth);
  if (pool->depth == 0)
    say (text, _ ("No extra rolls are allowed, so nothing explodes."));
  else if (pool->explode == ZARY_EXPLODE_SEPARATE)
    say (text,
         ngettext ("A die that shows %s brings another die, up to %s time in a row.",
                   "A die that shows %s brings another die, up to %s times in a row.", pool->depth),
         matches, depth);
  else
    say (text,
         ngettext ("A die that shows %s is rolled again and added to itself, up to %s time.",
                   "A die that shows %s is rolled again and added to itself, up to %s times.",
                   pool->depth),
         matches, depth);
}

static void say_keep (GString *text, const ZaryPool *pool)
{
  guint kept = zary_pool_get_kept (pool);
  g_autofree char *count = zary_format_int (kept);
  if (kept == 1)
    say (text, pool->keep == ZARY_KEEP_HIGHEST ? _ ("Keep the highest die.")
                                               : _ ("Keep the lowest die."));
  else if (pool->keep == ZARY_KEEP_HIGHEST)
    say (text, ngettext ("Keep the %s highest die.", "Keep the %s highest dice.", kept), count);
  else
    say (text, ngettext ("Keep the %s lowest die.", "Keep the %s lowest dice.", kept), count);
}

static void say_drops (GString *text, const ZaryPool *pool)
{
  g_autofree char *low = zary_format_int (pool->drop_low);
  g_autofree char *high = zary_format_int (pool->drop_high);
  if (pool->drop_low == 1)
    say (text, _ ("Drop the lowest die."));
  else if (pool->drop_low > 1)
    say (text, ngettext ("Drop the %s lowest die.", "Drop the %s lowest dice.", pool->drop_low),
         low);
  if (pool->drop_high == 1)
    say (text, _ ("Drop the highest die."));
  else if (pool->drop_high > 1)
    say (text, ngettext ("Drop the %s highest die.", "Drop the %s highest dice.", pool->drop_high),
         high);
}

/* The sum of a "!!" die is not one of its faces, so there the test is quoted instead. */
static char *describe_passing (const ZaryPool *pool, ZaryDiceTest test)
{
  if (pool->explode == ZARY_EXPLODE_COMPOUND && pool->depth > 0)
    return zary_dice_describe_test (test);
  g_autoptr (GArray) results = zary_pool_list_results (pool);
  return describe_matches (results, test);
}

static void say_count (GString *text, const ZaryPool *pool)
{
  g_autofree char *successes = describe_passing (pool, pool->success);
  if (successes == NULL)
    say (text, _ ("Count successes, though no face is one."));
  else
    say (text, _ ("Count one success for each die that shows %s."), successes);
  if (!pool->counts_failures)
    return;

  g_autofree char *failures = describe_passing (pool, pool->failure);
  if (failures == NULL)
    say (text, _ ("No face is a failure."));
  else
    say (text, _ ("Take one away for each die that shows %s."), failures);
}

static void say_pool (GString *text, const ZaryPool *pool)
{
  if (zary_pool_get_kept (pool) == 0) {
    say (text, pool->count == 0 ? _ ("No dice are rolled, which gives 0.")
                                : _ ("Every die is dropped, which gives 0."));
    return;
  }

  gboolean simple = pool->reroll == ZARY_REROLL_NONE && pool->floor == ZARY_POOL_NO_FLOOR &&
                    pool->explode == ZARY_EXPLODE_NONE && pool->keep == ZARY_KEEP_ALL &&
                    !pool->counts_successes;
  say_dice (text, pool, simple);
  if (!zary_pool_has_equal_weights (pool))
    say_weights (text, pool);
  if (pool->reroll != ZARY_REROLL_NONE)
    say_reroll (text, pool);
  if (pool->floor != ZARY_POOL_NO_FLOOR) {
    g_autofree char *floor = zary_format_int (pool->floor);
    say (text, _ ("Count any lower face as %s."), floor);
  }
  if (pool->explode != ZARY_EXPLODE_NONE)
    say_explosion (text, pool);
  if (pool->keep == ZARY_KEEP_REST)
    say_drops (text, pool);
  else if (pool->keep != ZARY_KEEP_ALL)
    say_keep (text, pool);

  if (pool->counts_successes)
    say_count (text, pool);
  else if (!simple && (zary_pool_get_kept (pool) > 1 || pool->explode == ZARY_EXPLODE_SEPARATE))
    say (text,
         zary_pool_drops_dice (pool) ? _ ("Add up those that are left.") : _ ("Add them up."));
}

static void say_step (GString *text, ZaryDiceNodeKind kind, gint64 value)
{
  g_autofree char *number = zary_format_int (kind == ZARY_DICE_NODE_SUM ? ABS (value) : value);
  if (kind == ZARY_DICE_NODE_SUM)
    say (text, value < 0 ? _ ("Subtract %s.") : _ ("Add %s."), number);
  else if (kind == ZARY_DICE_NODE_MAX)
    say (text, _ ("Count any lower result as %s."), number);
  else if (kind == ZARY_DICE_NODE_MIN)
    say (text, _ ("Count any higher result as %s."), number);
  else if (value == -1)
    say (text, _ ("Change the sign."));
  else
    say (text, _ ("Multiply the result by %s."), number);
}

/* With only one pool, the arithmetic is a chain of steps that can be told in order. */
static void say_chain (GString *text, const ZaryDiceNode *node)
{
  if (node->kind == ZARY_DICE_NODE_POOL)
    say_pool (text, node->pool);
  for (guint i = 0; i < node->children->len; i++)
    say_chain (text, zary_dice_node_get_child (node, i));

  if (node->kind == ZARY_DICE_NODE_MULTIPLE)
    say_step (text, node->kind, node->number);
  for (guint i = 0; i < node->children->len; i++)
    if (zary_dice_node_get_child (node, i)->kind == ZARY_DICE_NODE_NUMBER)
      say_step (text, node->kind, zary_dice_node_get_child (node, i)->number);
}

static void say_each_pool (GString *text, const GPtrArray *pools)
{
  g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < pools->len; i++) {
    const ZaryPool *pool = g_ptr_array_index (pools, i);
    if (!g_hash_table_add (told, pool->text))
      continue;
    g_autoptr (GString) sentences = g_string_new (NULL);
    say_pool (sentences, pool);
    g_autofree char *initial =
        g_utf8_strdown (sentences->str, g_utf8_skip[(guchar) *sentences->str]);
    say (text, "%s: %s%s", pool->text, initial, g_utf8_next_char (sentences->str));
  }
  if (g_hash_table_size (told) < pools->len)
    say (text, _ ("Dice that are written again are rolled again."));
}

char *zary_dice_describe_reading (const ZaryDiceExpr *expr)
{
  const ZaryDiceNode *tree = zary_dice_expr_get_tree (expr);
  g_autoptr (GPtrArray) pools = zary_dice_node_list_pools (tree);
  GString *text = g_string_new (NULL);
  if (pools->len == 1) {
    say_chain (text, tree);
  } else {
    g_autofree char *formula = zary_dice_describe_formula (tree);
    say_each_pool (text, pools);
    say (text,
         pools->len == 0 ? _ ("No dice are rolled: the total is always %s.")
                         : _ ("The total is %s."),
         formula);
  }

  ZaryRelation relation;
  mpz_srcptr target = zary_dice_expr_get_comparison (expr, &relation);
  if (target != NULL) {
    g_autofree char *condition = zary_dice_describe_comparison (relation, target);
    say (text, _ ("Test whether the total is %s."), condition);
  }
  return g_string_free (text, FALSE);
}
