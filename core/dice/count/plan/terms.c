#include "core/dice/count/plan/terms.h"

#include "core/dice/count/methods/convolve.h"
#include "core/dice/count/methods/recurrence.h"

ZarySumTerms zary_sum_terms_new (void)
{
  return (ZarySumTerms){ g_array_new (FALSE, FALSE, sizeof (ZaryAddend)) };
}

void zary_sum_terms_add (ZarySumTerms *self, ZaryPart part, gint64 factor, guint copies)
{
  zary_part_transform (&part, factor, 0);
  ZaryAddend addend = { part, copies };
  g_array_append_val (self->addends, addend);
}

static ZaryPart convolve (ZaryPlan *plan, const ZaryPart *a, const ZaryPart *b, ZaryShape shape)
{
  ZaryPart sum =
      zary_plan_book (plan, shape, zary_convolve_estimate (&a->shape, &b->shape, &shape));
  if (zary_plan_performs (plan))
    sum.tally = zary_convolve (a, b, &shape, plan->meter);
  return sum;
}

/* Adding one die at a time: slow, but untroubled by gaps between the totals. */
static double time_one_by_one (const ZaryAddend *addend)
{
  const ZaryShape *die = &addend->die.shape;
  guint typical = 2 * addend->copies / 3;
  ZaryShape before = zary_shape_repeat (die, typical);
  ZaryShape after = zary_shape_repeat (die, typical + 1);
  return (addend->copies - 1) * zary_convolve_estimate (&before, die, &after).time;
}

static double time_of_group (const ZaryAddend *addends, guint count)
{
  double time = zary_recurrence_estimate (addends, count).time;
  return count == 1 ? fmin (time, time_one_by_one (addends)) : time;
}

/* How many of the first @addends are quicker to count in one recurrence than apart. */
static guint measure_group (const ZaryAddend *addends, guint count)
{
  guint size = 1;
  for (; size < count; size++) {
    ZaryShape group = zary_addends_get_shape (addends, size);
    ZaryShape next = zary_addends_get_shape (&addends[size], 1);
    ZaryShape both = zary_shape_add (&group, &next);
    double apart = time_of_group (addends, size) + time_of_group (&addends[size], 1) +
                   zary_convolve_estimate (&group, &next, &both).time;
    if (time_of_group (addends, size + 1) >= apart)
      break;
  }
  return size;
}

static ZaryPart count_one_by_one (ZaryPlan *plan, const ZaryAddend *addend)
{
  const ZaryPart *die = &addend->die;
  ZaryPart sum = convolve (plan, die, die, zary_shape_repeat (&die->shape, 2));
  for (guint dice = 3; dice <= addend->copies; dice++) {
    ZaryPart next = convolve (plan, &sum, die, zary_shape_repeat (&die->shape, dice));
    zary_plan_release (plan, sum);
    sum = next;
  }
  return sum;
}

/* Takes the dice of @addends. */
static ZaryPart count_group (ZaryPlan *plan, const ZaryAddend *addends, guint count)
{
  if (count == 1 && addends->copies == 1)
    return addends->die;

  ZaryPart sum;
  ZaryCost cost = zary_recurrence_estimate (addends, count);
  if (count == 1 && time_one_by_one (addends) < cost.time) {
    sum = count_one_by_one (plan, addends);
  } else {
    sum = zary_plan_book (plan, zary_addends_get_shape (addends, count), cost);
    if (zary_plan_performs (plan))
      sum.tally = zary_recurrence_count (addends, count, plan->meter);
  }
  for (guint i = 0; i < count; i++)
    zary_plan_release (plan, addends[i].die);
  return sum;
}

static gint64 get_spread (const ZaryAddend *addend)
{
  return (addend->die.shape.max - addend->die.shape.min) * addend->copies;
}

static int compare_spreads (gconstpointer a, gconstpointer b)
{
  return (get_spread (a) > get_spread (b)) - (get_spread (a) < get_spread (b));
}

/* Narrow rolls go first, so that the sum stays short for as long as it can. */
static ZaryPart add_up (ZaryPlan *plan, GArray *addends)
{
  g_array_sort (addends, compare_spreads);
  const ZaryAddend *sorted = (gconstpointer) addends->data;
  guint size = measure_group (sorted, addends->len);
  ZaryPart sum = count_group (plan, sorted, size);
  for (guint first = size; first < addends->len; first += size) {
    size = measure_group (&sorted[first], addends->len - first);
    ZaryPart group = count_group (plan, &sorted[first], size);
    ZaryPart next = convolve (plan, &sum, &group, zary_shape_add (&sum.shape, &group.shape));
    zary_plan_release (plan, sum);
    zary_plan_release (plan, group);
    sum = next;
  }
  return sum;
}

ZaryPart zary_sum_terms_add_up (ZarySumTerms *self, ZaryPlan *plan)
{
  g_autoptr (GArray) addends = g_steal_pointer (&self->addends);
  ZaryPart sum = addends->len > 0 ? add_up (plan, addends) : zary_plan_make_constant (plan, 0);
  zary_part_transform (&sum, 1, self->offset);
  return sum;
}
