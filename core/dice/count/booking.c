#include "core/dice/count/booking.h"

#include "core/dice/count/plan/plan.h"

/* The estimate has the same digits, so exactness is worth only a short wait. */
#define MOST_TIME_WHEN_DEEPER 5e9
/* What a count with names is seen to cost may differ from its estimate. */
#define LEEWAY 1.5
/* Three logarithms, a rough count and a mode. */
#define SURVEY_BYTES 56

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

static void book_exact (ZaryBooking *self, const ZaryDiceTest *test, ZaryBudget *budget)
{
  ZaryInterval doubt = zary_dice_expr_get_tree (self->expr)->bounds.doubt;
  if (test == NULL && isinf (doubt.high - doubt.low))
    return;
  ZaryDiceExpr *exact = find_exact (self->expr, test);
  g_auto (ZaryBooking) deeper = { 0 };
  ZaryBudget trial = self->before;
  if (exact == NULL || !book (&deeper, exact, &trial, NULL) || trial.time > MOST_TIME_WHEN_DEEPER)
    return;

  ZaryBooking shallower = *self;
  *self = deeper;
  deeper = shallower;
  *budget = trial;
}

gboolean zary_booking_init (ZaryBooking *self, const ZaryDiceExpr *expr, const ZaryDiceTest *test,
                            ZaryBudget *budget, GError **error)
{
  if (!book (self, zary_dice_expr_ref ((ZaryDiceExpr *) expr), budget, error))
    return FALSE;
  if (!zary_depth_suffices (zary_dice_expr_get_tree (self->expr), test))
    book_exact (self, test, budget);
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
