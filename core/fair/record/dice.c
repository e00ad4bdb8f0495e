#include "core/fair/record/dice.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/error.h"
#include "core/dice/count/plan/plan.h"
#include "core/number/format.h"

/* The estimate of a roll's totals is an upper bound, so only one far past the limit is trusted. */
#define MAX_ESTIMATED_OUTCOMES (10.0 * ZARY_FAIR_MAX_OUTCOMES)

static gboolean refuse_many_totals (const char *expression, GError **error)
{
  g_autofree char *limit = zary_format_int (ZARY_FAIR_MAX_OUTCOMES);
  return zary_refuse_limit (error, _ ("“%s” has too many totals: a test takes at most %s."),
                            expression, limit);
}

gboolean zary_fair_dice_parse (ZaryFairDice *self, const char *expression, ZaryWork *work,
                               GError **error)
{
  g_autoptr (ZaryDiceExpr) expr = zary_dice_expr_parse (expression, error);
  if (expr == NULL)
    return FALSE;

  const char *text = zary_dice_expr_get_text (expr);
  const ZaryDiceNode *tree = zary_dice_expr_get_tree (expr);
  if (zary_dice_expr_get_test (expr) != NULL)
    return zary_refuse (error, _ ("Give only the dice, without a comparison: %s."),
                        zary_dice_expr_get_roll_text (expr));
  if (zary_plan_estimate (tree).shape.length > MAX_ESTIMATED_OUTCOMES)
    return refuse_many_totals (text, error);

  g_autoptr (ZarySums) sums = zary_sums_new (expr, work, error);
  if (sums == NULL)
    return FALSE;
  if (zary_sums_get_length (sums) > ZARY_FAIR_MAX_OUTCOMES)
    return refuse_many_totals (text, error);
  if (zary_sums_get_length (sums) == 1)
    return zary_refuse (error, _ ("“%s” always gives the same total, so there is nothing to test."),
                        text);

  if (tree->kind == ZARY_DICE_NODE_POOL && zary_pool_is_plain (tree->pool))
    *self = (ZaryFairDice){ .count = tree->pool->count, .sides = tree->pool->faces->len };
  else
    *self = (ZaryFairDice){ .text = g_strdup (text) };
  if (self->count != 1)
    self->sums = g_steal_pointer (&sums);
  return TRUE;
}

ZaryFairDice zary_fair_dice_take_apart (const ZaryFairDice *self)
{
  return (ZaryFairDice){ .count = self->count, .sides = self->sides };
}

ZaryFairDice zary_fair_dice_copy (const ZaryFairDice *self)
{
  ZaryFairDice copy = zary_fair_dice_take_apart (self);

  copy.sums = self->sums != NULL ? zary_sums_ref (self->sums) : NULL;
  copy.text = g_strdup (self->text);
  return copy;
}

gboolean zary_fair_dice_equal (const ZaryFairDice *self, const ZaryFairDice *other)
{
  return self->count == other->count && self->sides == other->sides &&
         zary_fair_dice_is_total (self) == zary_fair_dice_is_total (other) &&
         g_strcmp0 (self->text, other->text) == 0;
}

void zary_fair_dice_clear (ZaryFairDice *self)
{
  g_clear_pointer (&self->sums, zary_sums_unref);
  g_clear_pointer (&self->text, g_free);
}

char *zary_fair_dice_spell (const ZaryFairDice *self)
{
  if (self->text != NULL)
    return g_strdup (self->text);
  if (self->count == 1)
    return g_strdup_printf ("d%u", self->sides);
  return g_strdup_printf ("%ud%u", self->count, self->sides);
}

guint zary_fair_dice_count_outcomes (const ZaryFairDice *self)
{
  return self->sums != NULL ? (guint) zary_sums_get_length (self->sums) : self->sides;
}

gint64 zary_fair_dice_get_value (const ZaryFairDice *self, guint outcome)
{
  return self->sums != NULL ? zary_sums_get_total (self->sums, outcome) : outcome + 1;
}

gint64 zary_fair_dice_get_highest (const ZaryFairDice *self)
{
  return zary_fair_dice_get_value (self, zary_fair_dice_count_outcomes (self) - 1);
}

guint zary_fair_dice_find_outcome (const ZaryFairDice *self, gint64 value)
{
  if (self->sums == NULL)
    return value >= 1 && value <= self->sides ? (guint) value - 1 : ZARY_FAIR_NO_OUTCOME;

  gsize row = zary_sums_find (self->sums, value);
  if (row == zary_sums_get_length (self->sums) || zary_sums_get_total (self->sums, row) != value)
    return ZARY_FAIR_NO_OUTCOME;
  return (guint) row;
}

double zary_fair_dice_get_chance (const ZaryFairDice *self, guint outcome)
{
  if (self->sums == NULL)
    return 1.0 / self->sides;

  /* Either count may be too large for a double. */
  long ways_exponent = 0;
  long all_exponent = 0;
  double ways = mpz_get_d_2exp (&ways_exponent, zary_sums_get_ways (self->sums, outcome));
  double all = mpz_get_d_2exp (&all_exponent, zary_sums_get_outcomes (self->sums));
  return ldexp (ways / all, (int) (ways_exponent - all_exponent));
}
