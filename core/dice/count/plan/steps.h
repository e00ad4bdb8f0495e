/* The state of a count. Every step is booked from the shapes of its inputs, and performed only
 * while the cost so far stays within an allowance. From there on the count is a rehearsal, which
 * has no tallies and gives an estimate. So it is after an error too, and no step needs to check for
 * one. */
#pragma once

#include "core/dice/count/tally/meter.h"
#include "core/dice/count/tally/shape.h"
#include "core/dice/count/tally/tuples.h"
#include "core/dice/tree/node.h"

typedef struct {
  ZaryMeter *meter;
  ZaryCost allowance, cost;
  double held_bytes;

  guint loops;        /* over cases, that are open now */
  GHashTable *shared; /* from a node that is the same in every case to its ZaryPart */
  double shared_time; /* of counting those */

  gint64 *values;   /* of the NAMEs and CALLs, by their index, in the present case */
  GPtrArray *pools; /* by the index of a LET: its dice, where a CALL has to wait for its argument */
  ZaryTuples *fractions;

  double tries; /* the most throws that "rr" takes for one die, on average */
  guint depth;  /* that endless dice turned out to need, if that is more than they have */
} ZaryPlan;

gboolean zary_plan_performs (const ZaryPlan *self);

/* Books a step, while its inputs are still held. The caller supplies the tally. */
ZaryPart zary_plan_book (ZaryPlan *self, ZaryShape shape, ZaryCost cost);
/* Gives @part, booked by a rough shape, its @tally and its true shape. @tally may be NULL. */
void zary_plan_settle (ZaryPlan *self, ZaryPart *part, ZaryTally *tally);
/* Takes a tally that is cheap enough to be counted in a rehearsal too. */
ZaryPart zary_plan_adopt (ZaryPlan *self, ZaryTally *tally);
ZaryPart zary_plan_make_constant (ZaryPlan *self, gint64 total);
void zary_plan_release (ZaryPlan *self, ZaryPart part);
/* For work that has no estimate of its own, and is done at once. */
void zary_plan_spend (ZaryPlan *self, double time);

/* Turns each total into total × @factor + @offset. */
void zary_part_transform (ZaryPart *part, gint64 factor, gint64 offset);
/* The rough shape of at most @length results of @node; for NULL, of indices. */
ZaryShape zary_plan_outline (const ZaryDiceNode *node, double length, double bits);
