#include "core/dice/count/plan/cases.h"

#include "core/dice/count/tally/bins.h"
#include "core/number/exact.h"

#define ROW_TIME 100

typedef struct {
  ZaryBins *bins;
  mpz_t outcomes; /* of each case: the least common multiple of their own */
  mpz_t own, factor;
  double bits; /* of the cases */
} Mixture;

static double time_to_mix (const ZaryShape *result, double bits)
{
  return result->length * (ROW_TIME + 2 * zary_time_to_multiply (zary_shape_get_limbs (result),
                                                                 bits / GMP_NUMB_BITS + 1));
}

static ZaryShape outline_mixture (const Mixture *mixture)
{
  gsize length;
  zary_bins_get_rows (mixture->bins, &length);
  return zary_plan_outline (NULL, (double) length,
                            mixture->bits + (double) mpz_sizeinbase (mixture->outcomes, 2));
}

static void add_case (ZaryPlan *plan, Mixture *mixture, mpz_srcptr weight, const ZaryPart *result)
{
  zary_tally_sum (result->tally, mixture->own);
  mpz_gcd (mixture->factor, mixture->own, mixture->outcomes);
  mpz_divexact (mixture->factor, mixture->own, mixture->factor);
  if (mpz_cmp_ui (mixture->factor, 1) != 0) {
    ZaryShape so_far = outline_mixture (mixture);
    zary_plan_spend (plan, time_to_mix (&so_far, (double) mpz_sizeinbase (mixture->factor, 2)) / 2);
    zary_bins_scale (mixture->bins, mixture->factor);
    mpz_mul (mixture->outcomes, mixture->outcomes, mixture->factor);
  }
  mpz_divexact (mixture->factor, mixture->outcomes, mixture->own);
  mpz_mul (mixture->factor, mixture->factor, weight);
  plan->cost.time += time_to_mix (&result->shape, (double) mpz_sizeinbase (mixture->factor, 2));
  zary_bins_add_rows (mixture->bins, result->tally->rows, result->tally->length, 0, mixture->factor,
                      plan->meter);
}

/* Returns how many it has counted before the allowance ran out. */
static gsize count_cases (ZaryPlan *plan, Mixture *mixture, const ZaryTally *cases,
                          ZaryCaseFunc func, gconstpointer data)
{
  double held = 0;
  gsize done = 0;
  for (; zary_plan_performs (plan) && done < cases->length; done++) {
    ZaryPart result = func (plan, &cases->rows[done].total, data);
    if (zary_plan_performs (plan))
      add_case (plan, mixture, cases->rows[done].ways, &result);
    zary_plan_release (plan, result);

    ZaryShape so_far = outline_mixture (mixture);
    double bytes = zary_bins_estimate_scattered (&so_far).bytes;
    plan->held_bytes += bytes - held;
    held = bytes;
  }
  plan->held_bytes -= held;
  return done;
}

/* One case stands for all that are @left. */
static ZaryShape rehearse_cases (ZaryPlan *plan, const ZaryShape *cases, double left,
                                 const ZaryDiceNode *node, ZaryCaseFunc func, gconstpointer data)
{
  double before = plan->cost.time - plan->shared_time;
  ZaryPart result = func (plan, NULL, data);
  plan->cost.time += time_to_mix (&result.shape, cases->bits);
  plan->cost.time += (fmax (left, 1) - 1) * (plan->cost.time - plan->shared_time - before);
  zary_plan_release (plan, result);
  return zary_plan_outline (node, cases->length * result.shape.length,
                            cases->bits + result.shape.bits);
}

ZaryPart zary_plan_mix (ZaryPlan *plan, ZaryPart cases, const ZaryDiceNode *node, ZaryCaseFunc func,
                        gconstpointer data)
{
  g_autoptr (ZaryBins) bins = zary_bins_new (NULL);
  Mixture mixture = { bins, .bits = cases.shape.bits };
  mpz_inits (mixture.outcomes, mixture.own, mixture.factor, NULL);
  mpz_set_ui (mixture.outcomes, 1);

  plan->loops++;
  double left = cases.shape.length - (double) count_cases (plan, &mixture, cases.tally, func, data);
  ZaryShape shape = outline_mixture (&mixture);
  shape = zary_plan_performs (plan) ? zary_plan_outline (node, shape.length, shape.bits)
                                    : rehearse_cases (plan, &cases.shape, left, node, func, data);
  plan->loops--;

  ZaryPart mixed = zary_plan_book (plan, shape, zary_bins_estimate_scattered (&shape));
  if (zary_plan_performs (plan))
    zary_plan_settle (plan, &mixed, zary_bins_to_tally (bins, plan->meter));
  mpz_clears (mixture.outcomes, mixture.own, mixture.factor, NULL);
  zary_plan_release (plan, cases);
  return mixed;
}
