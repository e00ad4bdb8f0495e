/* What the pointer and the keys do on a board goes to a hand. */
#pragma once

#include "app/pages/nardy/hand.h"
#include "widgets/nardy/board-view.h"

void zary_hand_link (ZaryHand *hand, ZaryBoardView *board);
