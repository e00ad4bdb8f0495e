#include "core/nardy/board/board.h"

ZaryBoard zary_board_turn (const ZaryBoard *self)
{
  return (ZaryBoard){ zary_position_turn (&self->position), zary_player_other (self->on_roll) };
}

gboolean zary_board_equal (const ZaryBoard *self, const ZaryBoard *other)
{
  return self->on_roll == other->on_roll && zary_position_equal (&self->position, &other->position);
}

ZaryPosition zary_board_get_view (const ZaryBoard *self, ZaryPlayer player)
{
  return player == self->on_roll ? self->position : zary_position_turn (&self->position);
}
