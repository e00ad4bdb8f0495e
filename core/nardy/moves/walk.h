/* The sequences of moves that a roll allows, one by one, before the rules that compare them. */
#pragma once

#include "core/nardy/moves/mover.h"
#include "core/nardy/moves/route.h"

/* A sequence and what it has done. */
typedef struct {
  ZaryRoute route;
  ZaryState state;
  ZaryPlaces landed; /* the tray included */
  ZaryPlaces held;
} ZaryTrail;

/* Returns whether to go on to the sequences that continue @trail. */
typedef gboolean (*ZaryTrailFunc) (const ZaryTrail *trail, gpointer data);

/* The sequence of no moves. */
ZaryTrail zary_trail_start (const ZaryMover *mover);
/* @trail with one more move, which the caller has found to be allowed. */
ZaryTrail zary_trail_extend (const ZaryTrail *trail, const ZaryMover *mover, int from, int die);

/* Visits every sequence that does not end in a forbidden block, the empty one and those that stop
 * early too; the larger die and the rearmost checker come first. The order of a double's moves
 * changes nothing, so they come from the rear forwards wherever that is allowed. */
void zary_walk (const ZaryMover *mover, ZaryTrailFunc visit, gpointer data);
