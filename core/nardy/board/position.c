#include "core/nardy/board/position.h"

enum {
  HALF_BOARD = ZARY_N_POINTS / 2,
};

int zary_place_turn (ZaryVariant variant, int place)
{
  if (place == ZARY_PLACE_OFF || place == ZARY_PLACE_BAR)
    return place;
  if (variant == ZARY_VARIANT_SHORT)
    return ZARY_N_POINTS + 1 - place;
  return place > HALF_BOARD ? place - HALF_BOARD : place + HALF_BOARD;
}

int zary_place_for_side (ZaryVariant variant, ZarySide side, int place)
{
  return side == ZARY_SIDE_ME ? place : zary_place_turn (variant, place);
}

static ZaryPlaces get_home (ZaryVariant variant, ZarySide side)
{
  ZaryPlaces home = 0;
  for (int point = 1; point <= ZARY_N_HOME_POINTS; point++)
    home |= ZARY_PLACE_BIT (zary_place_for_side (variant, side, point));
  return home;
}

int zary_long_get_head (ZarySide side)
{
  return zary_place_for_side (ZARY_VARIANT_LONG, side, ZARY_N_POINTS);
}

ZaryPosition zary_position_empty (ZaryVariant variant)
{
  ZaryPosition self = { .variant = variant };
  self.checkers[ZARY_SIDE_ME][ZARY_PLACE_OFF] = ZARY_N_CHECKERS;
  self.checkers[ZARY_SIDE_OPP][ZARY_PLACE_OFF] = ZARY_N_CHECKERS;
  return self;
}

ZaryPosition zary_position_start (ZaryVariant variant)
{
  static const guint8 starts[][ZARY_N_PLACES] = {
    [ZARY_VARIANT_SHORT] = { [24] = 2, [13] = 5, [8] = 3, [6] = 5 },
    [ZARY_VARIANT_LONG] = { [24] = 15 },
  };
  ZaryPosition self = { .variant = variant };
  for (int place = 0; place < ZARY_N_PLACES; place++) {
    self.checkers[ZARY_SIDE_ME][place] = starts[variant][place];
    self.checkers[ZARY_SIDE_OPP][zary_place_turn (variant, place)] = starts[variant][place];
  }
  return self;
}

ZaryPosition zary_position_turn (const ZaryPosition *self)
{
  ZaryPosition turned = { .variant = self->variant };
  for (int place = 0; place < ZARY_N_PLACES; place++) {
    int theirs = zary_place_turn (self->variant, place);
    turned.checkers[ZARY_SIDE_ME][theirs] = self->checkers[ZARY_SIDE_OPP][place];
    turned.checkers[ZARY_SIDE_OPP][theirs] = self->checkers[ZARY_SIDE_ME][place];
  }
  return turned;
}

gboolean zary_position_equal (const ZaryPosition *self, const ZaryPosition *other)
{
  return self->variant == other->variant &&
         memcmp (self->checkers, other->checkers, sizeof self->checkers) == 0;
}

int zary_position_get_pips (const ZaryPosition *self, ZarySide side)
{
  int pips = 0;
  for (int place = 1; place < ZARY_N_PLACES; place++)
    pips += self->checkers[side][place] * zary_place_for_side (self->variant, side, place);
  return pips;
}

int zary_position_count_on_board (const ZaryPosition *self, ZarySide side)
{
  return ZARY_N_CHECKERS - self->checkers[side][ZARY_PLACE_OFF];
}

ZaryPlaces zary_position_get_places (const ZaryPosition *self, ZarySide side, int least)
{
  ZaryPlaces places = 0;
  for (int place = 1; place < ZARY_N_PLACES; place++)
    places |= (ZaryPlaces) (self->checkers[side][place] >= least) << place;
  return places;
}

ZaryPlaces zary_position_get_held (const ZaryPosition *self, ZarySide side)
{
  return zary_position_get_places (self, side, zary_variant_count_to_hold (self->variant)) &
         ZARY_ALL_POINTS;
}

ZaryPlaces zary_position_get_blots (const ZaryPosition *self, ZarySide side)
{
  return zary_position_get_places (self, side, 1) & ZARY_ALL_POINTS &
         ~zary_position_get_held (self, side);
}

gboolean zary_position_is_home (const ZaryPosition *self, ZarySide side)
{
  ZaryPlaces home = get_home (self->variant, side);
  return (zary_position_get_places (self, side, 1) & ~home) == 0;
}
