#include "app/pages/nardy/hand-link.h"

static void clicked_cb (ZaryHand *hand, const ZaryBoardClick *click)
{
  if (click->secondary)
    zary_hand_take_back (hand);
  else
    zary_hand_click (hand, click->place.point);
}

static void lifted_cb (ZaryHand *hand, const ZaryBoardPlace *place)
{
  zary_hand_lift (hand, place != NULL ? place->point : ZARY_PLACE_OFF);
}

static void dropped_cb (ZaryHand *hand, const ZaryBoardPlace *from, const ZaryBoardPlace *to)
{
  zary_hand_move (hand, from->point, to->point);
}

void zary_hand_link (ZaryHand *hand, ZaryBoardView *board)
{
  g_signal_connect_object (board, "clicked", G_CALLBACK (clicked_cb), hand, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "lifted", G_CALLBACK (lifted_cb), hand, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "dropped", G_CALLBACK (dropped_cb), hand, G_CONNECT_SWAPPED);
}
