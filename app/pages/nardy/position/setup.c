#include "app/pages/nardy/position/setup.h"

#include "core/nardy/board/edit.h"

/* A bar is its owner's; a point goes to @placing or, with @other, to its opposite. */
static ZaryBoardPlace claim (const ZaryBoard *board, ZaryPlayer placing, ZaryBoardPlace place,
                             gboolean other)
{
  if (zary_board_place_is_point (place))
    place.side = (placing == board->on_roll) != other ? ZARY_SIDE_ME : ZARY_SIDE_OPP;
  return place;
}

/* The Nth slot means N checkers, the room past the last one more, and the number none. A click on a
 * lone checker would change nothing, so it takes that checker away. */
ZaryStack zary_setup_read_click (const ZaryBoard *board, ZaryPlayer placing,
                                 const ZaryBoardClick *click)
{
  ZaryBoardPlace place = claim (board, placing, click->place, click->secondary);
  int count = board->position.checkers[place.side][place.point];

  if (click->slot > ZARY_BOARD_SLOTS)
    return (ZaryStack){ place, count + 1 };
  return (ZaryStack){ place, click->slot == 1 && count == 1 ? 0 : click->slot };
}

ZaryStack zary_setup_read_key (const ZaryBoard *board, ZaryPlayer placing, const ZaryBoardKey *key)
{
  ZaryBoardPlace place = claim (board, placing, key->place, key->shifted && !key->relative);

  if (!key->relative)
    return (ZaryStack){ place, key->number };
  place.side = zary_board_place_get_owner (place, &board->position);
  return (ZaryStack){ place,
                      MAX (0, board->position.checkers[place.side][place.point] + key->number) };
}

gboolean zary_setup_place (ZaryPosition *position, ZaryStack stack, GError **error)
{
  ZarySide side =
      stack.count == 0 ? zary_board_place_get_owner (stack.place, position) : stack.place.side;

  return stack.place.point == ZARY_PLACE_OFF ||
         zary_position_set (position, side, stack.place.point, stack.count, error);
}
