#include "core/nardy/rules.h"

static ZaryPlaces find_runs (ZaryPlaces points, int length)
{
  ZaryPlaces starts = points;
  ZaryPlaces runs = 0;

  for (int i = 1; i < length; i++)
    starts &= points >> i;
  for (int i = 0; starts != 0 && i < length; i++)
    runs |= starts << i;
  return runs;
}

ZaryPlaces zary_rows_find (ZaryVariant variant, ZaryPlaces held, int length)
{
  if (variant == ZARY_VARIANT_SHORT)
    return find_runs (held & ZARY_ALL_POINTS, length);
  return zary_long_turn_points (find_runs (zary_long_turn_points (held), length));
}

ZaryPlaces zary_position_get_block_zone (const ZaryPosition *self)
{
  if (self->variant == ZARY_VARIANT_SHORT || self->checkers[ZARY_SIDE_OPP][ZARY_PLACE_OFF] > 0)
    return 0;

  ZaryPlaces theirs = zary_long_turn_points (zary_position_get_places (self, ZARY_SIDE_OPP, 1));
  return zary_long_turn_points (ZARY_PLACE_BIT (zary_places_lowest (theirs)) - 1);
}

static ZaryPlaces find_my_blocks (const ZaryPosition *self, gboolean forbidden_only)
{
  ZaryPlaces held = zary_position_get_held (self, ZARY_SIDE_ME);
  if (forbidden_only)
    held &= zary_position_get_block_zone (self);
  return zary_rows_find (self->variant, held, ZARY_BLOCK_LENGTH);
}

static ZaryPlaces find_blocks (const ZaryPosition *self, ZarySide side, gboolean forbidden_only)
{
  if (side == ZARY_SIDE_ME)
    return find_my_blocks (self, forbidden_only);

  ZaryPosition turned = zary_position_turn (self);
  ZaryPlaces theirs = find_my_blocks (&turned, forbidden_only);
  ZaryPlaces blocks = 0;
  for (; theirs != 0; theirs &= theirs - 1)
    blocks |= ZARY_PLACE_BIT (zary_place_turn (self->variant, zary_places_lowest (theirs)));
  return blocks;
}

ZaryPlaces zary_position_get_blocks (const ZaryPosition *self, ZarySide side)
{
  return find_blocks (self, side, FALSE);
}

ZaryPlaces zary_position_get_forbidden_block (const ZaryPosition *self, ZarySide side)
{
  return find_blocks (self, side, TRUE);
}
