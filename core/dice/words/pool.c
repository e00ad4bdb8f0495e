#include "core/dice/words/pool.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/conditions.h"
#include "core/dice/words/formula.h"
#include "core/dice/words/runs.h"
#include "core/number/format.h"

#define MOST_WEIGHTS 6

static GArray *list_faces (const ZaryPool *pool)
{
  GArray *values = g_array_sized_new (FALSE, FALSE, sizeof (gint64), pool->faces->len);
  for (guint i = 0; i < pool->faces->len; i++)
    g_array_append_val (values, zary_pool_get_face (pool, i)->value);
  return values;
}

/* Those of @values that pass @test, or NULL if none does. Where no faces are listed, the test. */
static char *describe_matches (const GArray *values, ZaryDiceTest test)
{
  if (values->len == 0)
    return zary_dice_describe_test (test);
  g_autofree gint64 *matches = g_new (gint64, values->len);
  gsize count = 0;
  for (guint i = 0; i < values->len; i++)
    if (zary_dice_test_passes (test, g_array_index (values, gint64, i)))
      matches[count++] = g_array_index (values, gint64, i);
  return count > 0 ? zary_runs_describe (matches, count, ZARY_RUNS_OR) : NULL;
}

static char *describe_faces (const ZaryDiceNode *node)
{
  if (node->pool->die == ZARY_DIE_SIDES) {
    g_autofree char *sides = zary_dice_describe_formula (zary_dice_node_get_child (node, 1));
    return g_strdup_printf (C_ ("range of totals", "%s to %s"), "1", sides);
  }
  g_autoptr (GArray) values = list_faces (node->pool);
  return zary_runs_describe ((gconstpointer) values->data, values->len, ZARY_RUNS_AND);
}

static void say_members (GString *text, const ZaryDiceNode *node)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 1; i < node->children->len; i++)
    g_ptr_array_add (items, zary_dice_describe_formula (zary_dice_node_get_child (node, i)));
  g_autofree char *list = zary_runs_join (items, ZARY_RUNS_AND);
  zary_say (text, _ ("Take the total of each of %s as one die."), list);
}

static void say_rolls (GString *text, const ZaryDiceNode *node)
{
  g_autofree char *count = zary_dice_describe_formula (zary_dice_node_get_child (node, 0));
  g_autofree char *roll = zary_dice_describe_formula (zary_dice_node_get_child (node, 1));
  if (node->pool->count_varies)
    zary_say (text, _ ("Roll as many dice as %s, each worked out afresh as %s."), count, roll);
  else
    zary_say (text,
              ngettext ("Roll %s die, worked out afresh as %s.",
                        "Roll %s dice, each worked out afresh as %s.", node->pool->count),
              count, roll);
}

static void say_dice (GString *text, const ZaryDiceNode *node, gboolean adding)
{
  const ZaryPool *pool = node->pool;
  g_autofree char *faces = describe_faces (node);
  g_autofree char *count = zary_dice_describe_formula (zary_dice_node_get_child (node, 0));
  if (pool->count_varies)
    zary_say (text, _ ("Roll as many dice as %s, with faces %s."), count, faces);
  else if (pool->count == 1)
    zary_say (text, _ ("Roll one die with faces %s."), faces);
  else if (adding)
    zary_say (text,
              ngettext ("Roll %s die with faces %s and add them up.",
                        "Roll %s dice with faces %s and add them up.", pool->count),
              count, faces);
  else
    zary_say (text,
              ngettext ("Roll %s die with faces %s.", "Roll %s dice with faces %s.", pool->count),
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
  zary_say (text, _ ("The weights are %s."), weights);
}

static void say_reroll (GString *text, const ZaryPool *pool)
{
  g_autoptr (GArray) faces = list_faces (pool);
  g_autofree char *matches = describe_matches (faces, pool->reroll_test);
  if (matches == NULL)
    zary_say (text, _ ("No face is rerolled."));
  else if (pool->reroll == ZARY_REROLL_ONCE)
    zary_say (text, _ ("Reroll a die that shows %s once; the second roll stands."), matches);
  else
    zary_say (text, _ ("Reroll a die for as long as it shows %s."), matches);
}

static void say_explosion (GString *text, const ZaryPool *pool)
{
  g_autoptr (GArray) results = zary_pool_list_results (pool);
  gboolean unlisted = pool->die == ZARY_DIE_SIDES && pool->triggers_on_highest;
  g_autofree char *matches =
      unlisted ? g_strdup (_ ("its highest face")) : describe_matches (results, pool->trigger);
  g_autofree char *depth = zary_format_int (pool->depth);
  if (pool->depth == 0)
    zary_say (text, _ ("No extra rolls are allowed, so nothing explodes."));
  else if (pool->endless && pool->explode == ZARY_EXPLODE_SEPARATE)
    zary_say (text, _ ("A die that shows %s brings another die, and so on without end."), matches);
  else if (pool->endless)
    zary_say (text,
              _ ("A die that shows %s is rolled again and added to itself, and so on without end."),
              matches);
  else if (pool->explode == ZARY_EXPLODE_SEPARATE)
    zary_say (text,
              ngettext ("A die that shows %s brings another die, up to %s time in a row.",
                        "A die that shows %s brings another die, up to %s times in a row.",
                        pool->depth),
              matches, depth);
  else
    zary_say (text,
              ngettext ("A die that shows %s is rolled again and added to itself, up to %s time.",
                        "A die that shows %s is rolled again and added to itself, up to %s times.",
                        pool->depth),
              matches, depth);
  if (pool->depth > 0 && pool->explode == ZARY_EXPLODE_PENETRATING)
    zary_say (text, _ ("Each extra roll counts one less."));
}

static void say_keep (GString *text, const ZaryPool *pool)
{
  guint kept = zary_pool_get_kept (pool);
  g_autofree char *count = zary_format_int (kept);
  if (kept == 1)
    zary_say (text, pool->keep == ZARY_KEEP_HIGHEST ? _ ("Keep the highest die.")
                                                    : _ ("Keep the lowest die."));
  else if (pool->keep == ZARY_KEEP_HIGHEST)
    zary_say (text, ngettext ("Keep the %s highest die.", "Keep the %s highest dice.", kept),
              count);
  else
    zary_say (text, ngettext ("Keep the %s lowest die.", "Keep the %s lowest dice.", kept), count);
}

static void say_drops (GString *text, const ZaryPool *pool)
{
  g_autofree char *low = zary_format_int (pool->drop_low);
  g_autofree char *high = zary_format_int (pool->drop_high);
  if (pool->drop_low == 1)
    zary_say (text, _ ("Drop the lowest die."));
  else if (pool->drop_low > 1)
    zary_say (text,
              ngettext ("Drop the %s lowest die.", "Drop the %s lowest dice.", pool->drop_low),
              low);
  if (pool->drop_high == 1)
    zary_say (text, _ ("Drop the highest die."));
  else if (pool->drop_high > 1)
    zary_say (text,
              ngettext ("Drop the %s highest die.", "Drop the %s highest dice.", pool->drop_high),
              high);
}

/* The sum of a "!!" die is not one of its faces, so there the test is quoted instead. */
static char *describe_passing (const ZaryPool *pool, ZaryDiceTest test)
{
  if (pool->explode != ZARY_EXPLODE_SEPARATE && pool->depth > 0)
    return zary_dice_describe_test (test);
  g_autoptr (GArray) results = zary_pool_list_results (pool);
  return describe_matches (results, test);
}

static void say_count (GString *text, const ZaryPool *pool)
{
  g_autofree char *successes = describe_passing (pool, pool->success);
  if (successes == NULL)
    zary_say (text, _ ("Count successes, though no face is one."));
  else
    zary_say (text, _ ("Count one success for each die that shows %s."), successes);
  if (!pool->counts_failures)
    return;

  g_autofree char *failures = describe_passing (pool, pool->failure);
  if (failures == NULL)
    zary_say (text, _ ("No face is a failure."));
  else
    zary_say (text, _ ("Take one away for each die that shows %s."), failures);
}

void zary_say_pool (GString *text, const ZaryDiceNode *node, gboolean adding)
{
  const ZaryPool *pool = node->pool;
  if (zary_pool_get_kept (pool) == 0) {
    zary_say (text, pool->count == 0 ? _ ("No dice are rolled, which gives 0.")
                                     : _ ("Every die is dropped, which gives 0."));
    return;
  }

  gboolean lists_dice = pool->die == ZARY_DIE_FACES || pool->die == ZARY_DIE_SIDES;
  gboolean simple = lists_dice && !pool->count_varies && pool->reroll == ZARY_REROLL_NONE &&
                    pool->floor == ZARY_POOL_NO_FLOOR && pool->explode == ZARY_EXPLODE_NONE &&
                    pool->keep == ZARY_KEEP_ALL && !pool->counts_successes;
  if (lists_dice)
    say_dice (text, node, simple && adding);
  else if (pool->die == ZARY_DIE_ROLL)
    say_rolls (text, node);
  else
    say_members (text, node);
  if (!zary_pool_has_equal_weights (pool))
    say_weights (text, pool);
  if (pool->reroll != ZARY_REROLL_NONE)
    say_reroll (text, pool);
  if (pool->floor != ZARY_POOL_NO_FLOOR) {
    g_autofree char *floor = zary_format_int (pool->floor);
    zary_say (text, _ ("Count any lower face as %s."), floor);
  }
  if (pool->explode != ZARY_EXPLODE_NONE)
    say_explosion (text, pool);
  if (pool->keep == ZARY_KEEP_REST)
    say_drops (text, pool);
  else if (pool->keep != ZARY_KEEP_ALL)
    say_keep (text, pool);

  if (pool->counts_successes)
    say_count (text, pool);
  else if (adding && !simple &&
           (zary_pool_get_kept (pool) > 1 || pool->explode == ZARY_EXPLODE_SEPARATE))
    zary_say (text,
              zary_pool_drops_dice (pool) ? _ ("Add up those that are left.") : _ ("Add them up."));
}
