#include "core/dice/explain/explain.h"

#include <glib/gi18n-lib.h>

#include "core/dice/explain/convolution.h"
#include "core/dice/explain/exclusion.h"
#include "core/dice/words/describe.h"
#include "core/number/exact.h"

static void step_free (gpointer data)
{
  ZaryDiceStep *step = data;
  g_free (step->heading);
  g_free (step->text);
  g_free (step->formula);
  g_free (step);
}

static void find_plain_pool (ZarySteps *self)
{
  const ZaryDiceNode *tree = self->tree;
  g_autoptr (GPtrArray) pools = zary_dice_node_list (tree, ZARY_DICE_NODE_POOL);
  const ZaryPool *pool = tree->pool;
  guint terms = 0;
  for (guint i = 0; tree->kind == ZARY_DICE_NODE_SUM && i < tree->children->len; i++) {
    const ZaryDiceNode *term = zary_dice_node_get_child (tree, i);
    if (term->kind == ZARY_DICE_NODE_NUMBER)
      self->bonus += term->number;
    else if (terms++ == 0)
      pool = term->pool;
  }
  if (pools->len == 1 && terms <= 1 && pool != NULL && pool->count > 0 && zary_pool_is_plain (pool))
    self->plain = pool;
}

static const ZaryPool *get_pool (const GPtrArray *nodes, guint index)
{
  return ((const ZaryDiceNode *) nodes->pdata[index])->pool;
}

static void explain_depth (ZarySteps *self)
{
  guint depth = zary_dice_node_get_depth (self->tree);
  if (depth == 0)
    return;
  g_autofree char *count = zary_format_int (depth);
  g_autofree char *followed =
      g_strdup_printf (ngettext ("Follow each explosion for up to %s extra roll.",
                                 "Follow each explosion for up to %s extra rolls.", depth),
                       count);
  const char *effect =
      zary_sums_get_error (self->sums, self->test) == 0
          ? _ ("Going further cannot change this chance.")
          : _ ("Going further would still change this chance a little, so it is an estimate.");
  zary_steps_add (self, g_strjoin (" ", followed, effect, NULL), NULL);
}

static const char *describe_outcomes (const ZarySteps *self, gboolean plain_dice)
{
  if (!zary_sums_get_stats (self->sums)->countable)
    return _ ("Not every roll throws the same dice, so put all the chances over one common "
              "denominator, and count in shares of it:");
  if (plain_dice)
    return _ ("Every die can show any of its faces, whatever the others show. "
              "Multiplying gives the number of equally likely outcomes:");
  return _ ("Give each die the smallest whole weights that match its chances, rerolls and "
            "explosions included. Multiplying the sums of those weights gives the number "
            "of equally likely outcomes:");
}

static void explain_outcomes (ZarySteps *self)
{
  g_autoptr (GPtrArray) pools = zary_dice_node_list (self->tree, ZARY_DICE_NODE_POOL);
  explain_depth (self);
  GString *formula = g_string_new (NULL);
  gboolean plain_dice = pools->len > 0 && pools->len <= ZARY_STEPS_MOST_TERMS &&
                        zary_sums_get_stats (self->sums)->countable;
  for (guint i = 0; i < pools->len; i++)
    plain_dice = plain_dice && zary_pool_has_plain_dice (get_pool (pools, i));
  for (guint i = 0; plain_dice && i < pools->len; i++) {
    const ZaryPool *pool = get_pool (pools, i);
    g_autofree char *power = zary_format_superscript (pool->count);
    zary_steps_append_int (formula, pool->faces->len);
    g_string_append_printf (formula, "%s%s", power, i + 1 < pools->len ? " × " : " = ");
  }
  zary_steps_append_count (formula, zary_sums_get_outcomes (self->sums));
  zary_steps_add (self, g_strdup (describe_outcomes (self, plain_dice)), formula);
}

static void explain_addition (ZarySteps *self)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (gsize));
  for (gsize row = self->first; row < self->end && rows->len <= ZARY_STEPS_MOST_TERMS; row++)
    if (zary_dice_test_passes (self->test, zary_sums_get_total (self->sums, row)))
      g_array_append_val (rows, row);
  gsize shown = rows->len <= ZARY_STEPS_MOST_TERMS ? rows->len : ZARY_STEPS_FIRST_TERMS;
  GString *formula = g_string_new (NULL);
  for (gsize i = 0; i < shown; i++) {
    g_string_append (formula, i > 0 ? " + " : "");
    zary_steps_append_count (formula,
                             zary_sums_get_ways (self->sums, g_array_index (rows, gsize, i)));
  }
  if (shown < rows->len) {
    g_string_append (formula, " + … + ");
    zary_steps_append_count (formula, zary_sums_get_ways (self->sums, self->end - 1));
  }
  g_auto (ZaryInt) ways;
  mpz_init (ways);
  zary_sums_count (self->sums, self->test, ways);
  g_string_append (formula, " = ");
  zary_steps_append_count (formula, ways);

  g_autofree char *first = zary_format_int (zary_sums_get_total (self->sums, self->first));
  g_autofree char *last = zary_format_int (zary_sums_get_total (self->sums, self->end - 1));
  zary_steps_add (self,
                  self->test.relation == ZARY_RELATION_ONE_OF
                      ? g_strdup (_ ("Count each total of the set in this way, and add:"))
                      : g_strdup_printf (_ ("Count each total from %s to %s in this way, and add:"),
                                         first, last),
                  formula);
}

static void explain_chance (ZarySteps *self)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  zary_sums_chance (self->sums, self->test, chance);
  GString *formula = g_string_new (NULL);
  zary_steps_append_count (formula, mpq_numref (chance));
  g_string_append (formula, " / ");
  zary_steps_append_count (formula, mpq_denref (chance));
  g_autofree char *percent =
      zary_dice_describe_estimate (chance, zary_sums_get_error (self->sums, self->test));
  g_string_append_printf (formula, "  →  %s", percent);
  zary_steps_add (self, g_strdup (_ ("The chance is the favourable share of all outcomes:")),
                  formula);
}

/* The favourable total nearest to the target. */
static gint64 choose_total (const ZarySteps *self)
{
  gboolean from_below = self->test.relation == ZARY_RELATION_AT_MOST ||
                        self->test.relation == ZARY_RELATION_LESS_THAN;
  return zary_sums_get_total (self->sums, from_below ? self->end - 1 : self->first);
}

static void explain_impossible (ZarySteps *self, const ZaryDiceEntry *entry)
{
  g_autofree char *condition = zary_dice_describe_condition (entry);
  zary_steps_add (self,
                  g_strdup_printf (zary_sums_get_error (self->sums, self->test) == 0
                                       ? _ ("No outcome gives %s, so the chance is 0.")
                                       : _ ("No outcome within that depth gives %s, so the chance "
                                            "is at most that of going deeper."),
                                   condition),
                  NULL);
}

/* The formula gives one total, or all up to one. */
static void explain_one_total (ZarySteps *self)
{
  self->test = (ZaryDiceTest){ ZARY_RELATION_EXACTLY, choose_total (self) };
  self->end = self->first + 1;
  g_autofree char *total = zary_format_int (self->test.value);
  zary_steps_add (self, g_strdup_printf (_ ("Take the total %s as an example."), total), NULL);
  zary_explain_exclusion (self);
}

GPtrArray *zary_dice_explain (const ZaryDiceEntry *entry)
{
  ZaryDiceTest likeliest = { ZARY_RELATION_EXACTLY, zary_sums_get_stats (entry->sums)->modes[0] };
  ZarySteps self = {
    .steps = g_ptr_array_new_with_free_func (step_free),
    .heading = _ ("By convolution"),
    .tree = zary_dice_expr_get_tree (entry->expr),
    .sums = entry->sums,
    .test = entry->chance != NULL ? entry->chance->test : likeliest,
  };
  zary_sums_select (self.sums, self.test, &self.first, &self.end);
  find_plain_pool (&self);

  if (entry->chance == NULL)
    zary_steps_add (&self,
                    g_strdup (_ ("There is no target, so take the likeliest total as an example.")),
                    NULL);
  explain_outcomes (&self);
  if (self.first == self.end) {
    explain_impossible (&self, entry);
    return self.steps;
  }
  zary_explain_convolution (&self, choose_total (&self));
  if (self.end - self.first > 1)
    explain_addition (&self);
  explain_chance (&self);

  self.heading = _ ("By inclusion–exclusion");
  if (self.plain != NULL && self.test.relation >= ZARY_RELATION_COUNT)
    explain_one_total (&self);
  else if (self.plain != NULL)
    zary_explain_exclusion (&self);
  else
    zary_steps_add (&self,
                    g_strdup (_ ("This closed formula is for a sum of like, fair dice, such as "
                                 "“3d6” or “3d6+2”.")),
                    NULL);
  return self.steps;
}
