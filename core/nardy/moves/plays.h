/* The legal plays of one roll with their routes, for showing. To search, use successors.h. */
#pragma once

#include "core/nardy/moves/walk.h"

typedef struct {
  ZaryRoute route;
  ZaryPosition after; /* in the same numbering */
} ZaryPlay;

/* An array of ZaryPlay, one for each resulting position. Empty when the roll has no move. Quick
 * enough for one frame. */
GArray *zary_plays_list (const ZaryPosition *position, ZaryRules rules, ZaryRoll roll);

/* @index counts the plays from 0, in the order in which they first come. */
typedef void (*ZaryPlayFunc) (guint index, const ZaryTrail *trail, gpointer data);

/* Visits those sequences of zary_walk that are legal plays. A play may have several. */
void zary_plays_walk (const ZaryMover *mover, ZaryPlayFunc visit, gpointer data);
