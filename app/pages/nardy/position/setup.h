/* What clicks and keys mean while a board is being set up. */
#pragma once

#include "widgets/paint/nardy/board/layout.h"

/* That a place is to hold so many checkers of its side. */
typedef struct {
  ZaryBoardPlace place;
  int count;
} ZaryStack;

/* @placing is the colour that the left button and the plain keys put down. */
ZaryStack zary_setup_read_click (const ZaryBoard *board, ZaryPlayer placing,
                                 const ZaryBoardClick *click);
ZaryStack zary_setup_read_key (const ZaryBoard *board, ZaryPlayer placing, const ZaryBoardKey *key);
/* Refuses as zary_position_set does. A tray takes no orders, and stays as it is. */
gboolean zary_setup_place (ZaryPosition *position, ZaryStack stack, GError **error);
