/* Shared by the board widget and its two kinds of input. */
#pragma once

#include "widgets/nardy/board-cache.h"
#include "widgets/nardy/board-view.h"

struct _ZaryBoardView {
  ZaryDrawing parent_instance;

  ZaryBoardScene scene;
  ZaryBoardCache resting; /* the scene */
  ZaryBoardCache handled; /* the position without the checker in hand */
  ZaryBoardMode mode;
  gboolean placing_white;

  ZaryBoardPlace cursor;    /* the keyboard's; it follows clicks */
  gboolean keyboard_in_use; /* keeps the cursor in sight after GTK's focus ring has timed out */

  /* What the pointer is over. */
  gboolean hovering;
  ZaryBoardPlace hovered;
  int hovered_slot;

  /* A checker on its way, under the pointer or the cursor. */
  enum {
    HAND_EMPTY,
    HAND_DRAGGING,
    HAND_CARRYING
  } hand;
  ZaryBoardPlace origin;
  ZaryBoardXY pointer;
};

ZaryBoardLayout zary_board_view_get_layout (ZaryBoardView *self);
/* Redraws, and renames the widget after its scene and cursor. */
void zary_board_view_refresh (ZaryBoardView *self);

/* Whose checkers go on @place: a bar's owner, or else the chosen colour or, with @other, its
 * opposite. */
ZaryBoardPlace zary_board_view_claim (ZaryBoardView *self, ZaryBoardPlace place, gboolean other);
int zary_board_view_count (ZaryBoardView *self, ZaryBoardPlace place);
/* How many checkers a click on the hovered slot would leave on @place. */
int zary_board_view_count_after_click (ZaryBoardView *self, ZaryBoardPlace place);

/* These end in a signal, unless nothing would change. */
void zary_board_view_place (ZaryBoardView *self, ZaryBoardPlace place, int count);
void zary_board_view_drop (ZaryBoardView *self, ZaryBoardPlace place);
void zary_board_view_pick (ZaryBoardView *self, int point);
/* Makes a checker of @place the one to drop. FALSE if there is none. */
gboolean zary_board_view_lift (ZaryBoardView *self, ZaryBoardPlace place);

void zary_board_view_init_pointer (ZaryBoardView *self);
void zary_board_view_init_keys (ZaryBoardView *self);
