/* What can be said of a tally before it is counted: enough to choose an algorithm and to estimate
 * its cost. Sizes are upper bounds, held as doubles so that absurd ones cannot overflow. */
#pragma once

#include "core/dice/count/tally/tally.h"

typedef struct {
  /* Every total is min plus a multiple of the stride, which is 0 when min is max. Those points up
   * to max are the slots. */
  gint64 min, max, stride;
  double length;      /* rows */
  double bits;        /* log2 of the sum of the ways */
  double edges;       /* how often the ways change from slot to slot, counting both ends */
  double runs;        /* the rows lie in this many stretches of consecutive slots */
  gboolean symmetric; /* TRUE only where that is certain */
} ZaryShape;

/* A stage of the count: its shape, and its tally once the count is made in earnest. */
typedef struct {
  ZaryShape shape;
  ZaryTally *tally;
  double bytes; /* booked for it in the estimate */
} ZaryPart;

/* How many ways there are to pick @picks of @kinds things, with repeats and in no order. */
double zary_multisets (double kinds, double picks);

/* Where nothing is known but the slots, the bits and that there are at most @length rows. */
ZaryShape zary_shape_new (gint64 min, gint64 max, gint64 stride, double length, double bits);
/* @tally is not empty. */
ZaryShape zary_shape_of (const ZaryTally *tally);
/* Of the sum, and of the higher, of two independent rolls. */
ZaryShape zary_shape_add (const ZaryShape *a, const ZaryShape *b);
ZaryShape zary_shape_max (const ZaryShape *a, const ZaryShape *b);
/* Of the sum of @copies such rolls. */
ZaryShape zary_shape_repeat (const ZaryShape *self, guint copies);
ZaryShape zary_shape_transform (const ZaryShape *self, gint64 factor, gint64 offset);

double zary_shape_get_slots (const ZaryShape *self);
/* Of the longest count. */
double zary_shape_get_limbs (const ZaryShape *self);
double zary_shape_get_bytes (const ZaryShape *self);
