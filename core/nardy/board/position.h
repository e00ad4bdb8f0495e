/* Where the checkers stand. A plain value: copy it by assignment. All points, the opponent's too,
 * are in the numbering of the player on roll, who moves from 24 to 1. */
#pragma once

#include <glib.h>

typedef enum {
  ZARY_VARIANT_SHORT,
  ZARY_VARIANT_LONG,
} ZaryVariant;

#define ZARY_N_VARIANTS 2

typedef enum {
  ZARY_SIDE_ME, /* on roll */
  ZARY_SIDE_OPP,
} ZarySide;

/* A place is a point from 1 to 24, or a side's own tray or bar. */
enum {
  ZARY_PLACE_OFF = 0,
  ZARY_PLACE_BAR = 25,
  ZARY_N_PLACES = 26,
  ZARY_N_POINTS = 24,
  ZARY_N_HOME_POINTS = 6,
  ZARY_N_CHECKERS = 15,
};

/* A set of places, one bit each. */
typedef guint32 ZaryPlaces;
#define ZARY_PLACE_BIT(place) ((ZaryPlaces) 1 << (place))
#define ZARY_ALL_POINTS (ZARY_PLACE_BIT (ZARY_PLACE_BAR) - ZARY_PLACE_BIT (1))

typedef struct {
  ZaryVariant variant;
  guint8 checkers[2][ZARY_N_PLACES]; /* by side and place; each side adds up to 15 */
} ZaryPosition;

static inline ZarySide zary_side_other (ZarySide side)
{
  return side == ZARY_SIDE_ME ? ZARY_SIDE_OPP : ZARY_SIDE_ME;
}

/* @place and all below it. */
static inline ZaryPlaces zary_places_up_to (int place)
{
  return ZARY_PLACE_BIT (place + 1) - 1;
}

/* These two need a set that is not empty. */
static inline int zary_places_highest (ZaryPlaces places)
{
  return 31 - __builtin_clz (places);
}

static inline int zary_places_lowest (ZaryPlaces places)
{
  return __builtin_ctz (places);
}

static inline int zary_places_count (ZaryPlaces places)
{
  return __builtin_popcount (places);
}

/* How many checkers it takes to hold a point. */
static inline int zary_variant_count_to_hold (ZaryVariant variant)
{
  return variant == ZARY_VARIANT_SHORT ? 2 : 1;
}

/* What the opponent calls my @place, and the reverse. The tray and the bar keep their numbers. */
int zary_place_turn (ZaryVariant variant, int place);
/* What @side calls @place: the pips that its checker there has left. Its own inverse. */
int zary_place_for_side (ZaryVariant variant, ZarySide side, int place);
/* The head of @side in long nardy. */
int zary_long_get_head (ZarySide side);

ZaryPosition zary_position_empty (ZaryVariant variant);
ZaryPosition zary_position_start (ZaryVariant variant);
/* The same board with the other side on roll: the sides and the numbering change. */
ZaryPosition zary_position_turn (const ZaryPosition *self);

gboolean zary_position_equal (const ZaryPosition *self, const ZaryPosition *other);
int zary_position_get_pips (const ZaryPosition *self, ZarySide side);
/* How many checkers of @side are not borne off. */
int zary_position_count_on_board (const ZaryPosition *self, ZarySide side);
/* The points, and the bar, where @side has @least checkers or more. */
ZaryPlaces zary_position_get_places (const ZaryPosition *self, ZarySide side, int least);
/* The points that @side holds, and so closes. */
ZaryPlaces zary_position_get_held (const ZaryPosition *self, ZarySide side);
/* The points where a lone checker of @side can be hit; none in long nardy. */
ZaryPlaces zary_position_get_blots (const ZaryPosition *self, ZarySide side);
/* Whether @side has no checker outside its home. */
gboolean zary_position_is_home (const ZaryPosition *self, ZarySide side);
