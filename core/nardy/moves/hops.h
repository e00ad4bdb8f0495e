/* A play as people write it: where checkers go, without the dice that take them there. */
#pragma once

#include "core/nardy/moves/route.h"

enum {
  ZARY_MAX_HOPS = 8, /* room for the slips that real records hold */
};

typedef struct {
  guint8 from, to; /* places */
} ZaryHop;

typedef struct {
  int count;
  ZaryHop list[ZARY_MAX_HOPS];
} ZaryHops;

/* Reads "13/8 6/5", "13-8, 6-5", "24/18/13", "Bar/20", "25/20", "6/off", "6/0", "24/18(2)" and
 * their Russian forms. Stars are passed over, since the board knows the hits. */
gboolean zary_hops_parse (ZaryHops *self, const char *text, GError **error);
/* FALSE when there is no room. */
gboolean zary_hops_add (ZaryHops *self, int from, int to);
ZaryHops zary_hops_of_route (const ZaryRoute *route);

/* Makes the hops in @position, whatever their order and the rules, hitting each blot that one lands
 * on. Where that gives no board, leaves it alone and returns the places at fault: those without a
 * checker to move, or else closed points that a checker stays on. */
ZaryPlaces zary_hops_apply (const ZaryHops *self, ZaryPosition *position);
