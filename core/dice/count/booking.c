#include "core/dice/count/booking.h"

#include "core/dice/count/plan/plan.h"
#include "core/number/exact.h"

/* The estimate has the same digits, so exactness is worth only a short wait. */
#define MOST_TIME_WHEN_DEEPER 5e9
/* What a count with names is seen to cost may differ from its estimate. */
#define LEEWAY 1.5
/* Three logarithms, a rough count and a mode. */
#define SURVEY_BYTES 56
#define FAR_TAIL (10 * ZARY_POOL_CUT_CHANCE)
#define MOST_IN_TAILS 0.002

double zary_time_to_survey (double limbs)
{
  return 100 + 5 * zary_time_to_add (limbs);
}

gboolean zary_depth_suffices (const ZaryDiceNode *tree, const ZaryDiceTest *test)
{
  if (zary_interval_is_empty (tree->bounds.doubt))
    return TRUE;
  ZaryInterval passes =
      test != NULL ? zary_interval_test (tree->bounds.doubt, *test) : (ZaryInterval){ 0, 1 };
  return passes.low == passes.high;
}

/* The least deep that suffices, or NULL. What is in doubt only shrinks with the depth, and what is
 * past a limit stays so. */
static ZaryDiceExpr *find_exact (const ZaryDiceExpr *expr, const ZaryDiceTest *test)
{
  ZaryDiceExpr *exact = NULL;
  guint shallow = ZARY_POOL_LEAST_DEPTH;
  guint deep = ZARY_DICE_MAX_DICE + 1;
  while (deep - shallow > 1) {
    guint depth = MIN (2 * shallow, (shallow + deep) / 2);
    g_autoptr (ZaryDiceExpr) deeper = zary_dice_expr_deepen (expr, depth, NULL);
    if (deeper != NULL && !zary_depth_suffices (zary_dice_expr_get_tree (deeper), test)) {
      shallow = depth;
      continue;
    }
    deep = depth;
    if (deeper != NULL) {
      g_clear_pointer (&exact, zary_dice_expr_unref);
      exact = g_steal_pointer (&deeper);
    }
  }
  return exact;
}

static gboolean add_to_budget (const ZaryPlanEstimate *estimate, ZaryBudget *budget, GError **error)
{
  const ZaryShape *shape = &estimate->shape;
  double limbs = zary_shape_get_limbs (shape);
  double kept_bytes =
      estimate->result_bytes + zary_shape_get_bytes (shape) / 32 + shape->length * SURVEY_BYTES;
  /* Reducing the mean, the variance and a chance takes some greatest common divisors. */
  double reducing = 150 * zary_time_to_multiply (limbs, limbs);
  ZaryCost cost = { estimate->cost.time + shape->length * zary_time_to_survey (limbs) + reducing,
                    fmax (estimate->cost.bytes, kept_bytes) };
  return zary_budget_add (budget, cost, kept_bytes, error) &&
         zary_budget_check_digits (shape, error);
}

/* Takes @expr. */
static gboolean book (ZaryBooking *self, ZaryDiceExpr *expr, ZaryBudget *budget, GError **error)
{
  zary_booking_clear (self);
  *self = (ZaryBooking){ expr, .before = *budget };
  ZaryMeter meter = { 0 };
  ZaryPlanEstimate estimate;
  self->tally =
      zary_plan_count (zary_dice_expr_get_tree (expr), ZARY_PLAN_MOMENT, &meter, &estimate);
  self->shape = estimate.shape;

  ZaryDiceExpr *deeper =
      estimate.depth > 0 ? zary_dice_expr_deepen (expr, estimate.depth, NULL) : NULL;
  if (deeper != NULL) {
    g_clear_error (&meter.error);
    return book (self, deeper, budget, error);
  }
  if (!zary_meter_finish (&meter, error) || !add_to_budget (&estimate, budget, error))
    return FALSE;
  self->time = budget->time - self->before.time - (self->tally != NULL ? estimate.cost.time : 0);
  return TRUE;
}

/* Takes @expr, and books it in place of @self if there is one and it fits. */
static void book_deeper (ZaryBooking *self, ZaryDiceExpr *expr, ZaryBudget *budget)
{
  g_auto (ZaryBooking) deeper = { 0 };
  ZaryBudget trial = self->before;
  if (expr == NULL || !book (&deeper, expr, &trial, NULL) || trial.time > MOST_TIME_WHEN_DEEPER)
    return;

  ZaryBooking shallower = *self;
  *self = deeper;
  deeper = shallower;
  *budget = trial;
}

/* Whether the far tails hold so much of the variance that a cut would show in its digits, as in
 * "max(d6!-50, 0)". */
static gboolean rests_on_tails (const ZaryTally *tally)
{
  g_auto (ZaryRatio) chance;
  mpq_init (chance);
  zary_tally_sum (tally, mpq_denref (chance));
  g_autofree double *chances = g_new (double, tally->length);
  double mean = 0;
  for (gsize i = 0; i < tally->length; i++) {
    mpz_set (mpq_numref (chance), tally->rows[i].ways);
    chances[i] = mpq_get_d (chance);
    mean += chances[i] * (double) tally->rows[i].total;
  }
  double below = 0;
  double variance = 0;
  double in_tails = 0;
  for (gsize i = 0; i < tally->length; i++) {
    double part = chances[i] * pow ((double) tally->rows[i].total - mean, 2);
    variance += part;
    in_tails += fmin (below + chances[i], 1 - below) < FAR_TAIL ? part : 0;
    below += chances[i];
  }
  return in_tails >= MOST_IN_TAILS * variance;
}

gboolean zary_booking_init (ZaryBooking *self, const ZaryDiceExpr *expr, const ZaryDiceTest *test,
                            ZaryBudget *budget, GError **error)
{
  if (!book (self, zary_dice_expr_ref ((ZaryDiceExpr *) expr), budget, error))
    return FALSE;
  const ZaryDiceNode *tree = zary_dice_expr_get_tree (self->expr);
  if (!zary_depth_suffices (tree, NULL) && self->tally != NULL && rests_on_tails (self->tally))
    book_deeper (self, zary_dice_expr_deepen (expr, 3 * zary_dice_node_get_depth (tree), NULL),
                 budget);

  tree = zary_dice_expr_get_tree (self->expr);
  gboolean can_be_exact = test != NULL || !isinf (tree->bounds.doubt.high - tree->bounds.doubt.low);
  if (can_be_exact && !zary_depth_suffices (tree, test))
    book_deeper (self, find_exact (self->expr, test), budget);
  return TRUE;
}

void zary_booking_clear (ZaryBooking *self)
{
  g_clear_pointer (&self->expr, zary_dice_expr_unref);
  g_clear_pointer (&self->tally, zary_tally_free);
}

ZaryTally *zary_booking_count (ZaryBooking *self, ZaryMeter *meter)
{
  if (self->tally != NULL)
    return g_steal_pointer (&self->tally);

  ZaryCost allowance = zary_budget_get_rest (&self->before);
  allowance.time *= LEEWAY;
  ZaryPlanEstimate estimate;
  ZaryTally *tally =
      zary_plan_count (zary_dice_expr_get_tree (self->expr), allowance, meter, &estimate);
  if (tally == NULL && meter->error == NULL)
    zary_budget_add (&self->before, estimate.cost, 0, &meter->error);
  return tally;
}
