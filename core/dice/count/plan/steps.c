#include "core/dice/count/plan/steps.h"

/* The allocations and estimates around the smallest step. */
#define STEP_TIME 700

gboolean zary_plan_performs (const ZaryPlan *self)
{
  return self->meter->error == NULL && self->cost.time <= self->allowance.time &&
         self->cost.bytes <= self->allowance.bytes;
}

void zary_plan_spend (ZaryPlan *self, double time)
{
  self->cost.time += time;
  if (zary_plan_performs (self))
    zary_meter_spend (self->meter, time);
}

ZaryPart zary_plan_book (ZaryPlan *self, ZaryShape shape, ZaryCost cost)
{
  ZaryPart part = { shape, NULL, fmin (zary_shape_get_bytes (&shape), cost.bytes) };
  self->cost.time += cost.time;
  self->cost.bytes = fmax (self->cost.bytes, self->held_bytes + cost.bytes);
  self->held_bytes += part.bytes;
  zary_plan_spend (self, STEP_TIME);
  return part;
}

void zary_plan_settle (ZaryPlan *self, ZaryPart *part, ZaryTally *tally)
{
  if (tally == NULL)
    return;
  ZaryShape shape = zary_shape_of (tally);
  self->held_bytes += zary_shape_get_bytes (&shape) - part->bytes;
  *part = (ZaryPart){ shape, tally, zary_shape_get_bytes (&shape) };
}

ZaryPart zary_plan_adopt (ZaryPlan *self, ZaryTally *tally)
{
  ZaryShape shape = zary_shape_of (tally);
  zary_plan_spend (self, shape.length * 5 * zary_time_to_add (zary_shape_get_limbs (&shape)));
  ZaryPart part = zary_plan_book (self, shape, (ZaryCost){ 0, zary_shape_get_bytes (&shape) });
  part.tally = tally;
  return part;
}

ZaryPart zary_plan_make_constant (ZaryPlan *self, gint64 total)
{
  ZaryTally *tally = zary_tally_new (1);
  zary_tally_append_small (tally, total, 1);
  return zary_plan_adopt (self, tally);
}

void zary_plan_release (ZaryPlan *self, ZaryPart part)
{
  self->held_bytes -= part.bytes;
  g_clear_pointer (&part.tally, zary_tally_free);
}

void zary_part_transform (ZaryPart *part, gint64 factor, gint64 offset)
{
  part->shape = zary_shape_transform (&part->shape, factor, offset);
  if (part->tally != NULL)
    zary_tally_transform (part->tally, factor, offset);
}

ZaryShape zary_plan_outline (const ZaryDiceNode *node, double length, double bits)
{
  if (node == NULL)
    return zary_shape_new (0, ZARY_DICE_MAX_TOTAL, 1, length, bits);
  double low = fmax (node->bounds.counted.low, -node->reach);
  double high = fmin (node->bounds.counted.high, node->reach);
  if (node->fractional)
    return zary_plan_outline (
        NULL, fmin (length, (high - low + 1) * node->denominator * node->denominator), bits);
  return zary_shape_new ((gint64) low, (gint64) fmax (high, low), 1, length, bits);
}
