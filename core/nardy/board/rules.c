#include "core/nardy/board/rules.h"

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

int zary_position_list_blocks (const ZaryPosition *self, ZarySide side,
                               ZaryPlaces blocks[ZARY_MAX_BLOCKS])
{
  ZaryPlaces held = zary_position_get_held (self, side);
  ZaryPlaces row = 0;
  int count = 0;

  /* Along the other side's path. Its tray, which is never held, ends the last row. */
  for (int theirs = ZARY_N_POINTS; theirs >= ZARY_PLACE_OFF; theirs--) {
    ZaryPlaces point =
        ZARY_PLACE_BIT (zary_place_for_side (self->variant, zary_side_other (side), theirs));

    if ((held & point) == 0 && zary_places_count (row) >= ZARY_BLOCK_LENGTH)
      blocks[count++] = row;
    row = (held & point) != 0 ? row | point : 0;
  }
  return count;
}

static ZaryPlaces find_my_forbidden_block (const ZaryPosition *self)
{
  ZaryPlaces held = zary_position_get_held (self, ZARY_SIDE_ME);
  return zary_rows_find (self->variant, held & zary_position_get_block_zone (self),
                         ZARY_BLOCK_LENGTH);
}

ZaryPlaces zary_position_get_forbidden_block (const ZaryPosition *self, ZarySide side)
{
  if (side == ZARY_SIDE_ME)
    return find_my_forbidden_block (self);

  ZaryPosition turned = zary_position_turn (self);
  return zary_long_turn_points (find_my_forbidden_block (&turned));
}
