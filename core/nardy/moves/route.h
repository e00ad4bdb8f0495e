/* One way to play a roll: its moves in order. */
#pragma once

#include "core/nardy/board/position.h"

enum {
  ZARY_MAX_STEPS = 4,
};

typedef struct {
  guint8 from, to; /* places */
  guint8 die;
  guint8 hits; /* whether it sends a blot to the bar */
} ZaryStep;

typedef struct {
  int n_steps;
  ZaryStep steps[ZARY_MAX_STEPS];
} ZaryRoute;

/* The board after the first @n_steps moves, in the same numbering. To pass the turn as well, follow
 * it with zary_position_turn. A forbidden route may leave both sides on one point. */
ZaryPosition zary_route_apply (const ZaryRoute *self, const ZaryPosition *position, int n_steps);
/* How far my pip count falls. */
int zary_route_get_pips (const ZaryRoute *self);
/* Every place that it leaves or lands on. */
ZaryPlaces zary_route_get_places (const ZaryRoute *self);

/* The notation of the game, the same in every language: "13/8* 6/5", "bar/20", "24/18(2)", and
 * "13/6" for one checker that moves twice. @shown is a set of landings to spell out even so, as in
 * "13/8/6". The caller frees the text. */
char *zary_route_to_text (const ZaryRoute *self, ZaryPlaces shown);
