/* Where everything on a board lies. Painting and pointing both go through here, so they agree. */
#pragma once

#include "core/nardy/board/board.h"
#include "widgets/paint/canvas.h"

/* A taller stack shows its size as a numeral. */
#define ZARY_BOARD_SLOTS 5

/* How a position is laid on the table. White's home is always at the bottom, so a change of turn
 * leaves the colours where they were and changes the numbers. */
typedef struct {
  ZaryPlayer on_roll;
  gboolean home_left;
} ZaryBoardLook;

typedef struct {
  ZaryVariant variant;
  ZaryBoardLook look;
  double checker; /* a checker's diameter: the unit of every other size */
  double pitch;   /* a point's width */
  ZaryRect frame;
  ZaryRect halves[2]; /* the playing fields, left and right */
} ZaryBoardLayout;

/* A place for checkers. @side tells the two bars and the two trays apart. */
typedef struct {
  int point; /* 1 to 24, ZARY_PLACE_BAR or ZARY_PLACE_OFF */
  ZarySide side;
} ZaryBoardPlace;

typedef struct {
  ZaryBoardPlace place;
  int slot;           /* as zary_board_layout_get_slot counts them */
  gboolean secondary; /* the right button */
} ZaryBoardClick;

/* What is typed on a place. */
typedef struct {
  ZaryBoardPlace place;
  gboolean relative; /* + and -, whose number is 1 and -1 */
  int number;        /* otherwise a digit; Delete is 0 */
  gboolean shifted;
} ZaryBoardKey;

typedef struct {
  double x, y;
} ZaryBoardXY;

gboolean zary_board_look_is_white (ZaryBoardLook look, ZarySide side);

/* Whether it is one of the 24, which either side may stand on. */
gboolean zary_board_place_is_point (ZaryBoardPlace place);
/* Whose checkers are on @place; its own side if there are none. */
ZarySide zary_board_place_get_owner (ZaryBoardPlace place, const ZaryPosition *position);

/* @size in whole pixels. Each size loads a font, which takes longer than painting the 24 numbers;
 * rounded, the texts of a board and its grid share a few. */
double zary_board_round_text_size (double size);

/* The largest board of good proportions that fits in @area, centred. */
ZaryBoardLayout zary_board_layout_fit (ZaryRect area, ZaryVariant variant, ZaryBoardLook look);

/* White's number for @point, which is the same piece of wood whoever is on roll. Its own inverse.
 */
int zary_board_layout_get_white_point (const ZaryBoardLayout *self, int point);
/* From the edge of the field to its middle; for a bar or a tray, that side's part of it. */
ZaryRect zary_board_layout_get_rect (const ZaryBoardLayout *self, ZaryBoardPlace place);
gboolean zary_board_layout_is_top (const ZaryBoardLayout *self, ZaryBoardPlace place);
/* The middle of a slot: 1 is the first checker's, 0 is a point's number, and ZARY_BOARD_SLOTS + 1
 * is the room past the last. A tray is all one slot. */
ZaryBoardXY zary_board_layout_get_slot (const ZaryBoardLayout *self, ZaryBoardPlace place,
                                        int slot);
/* The reverse. FALSE where there is only wood. */
gboolean zary_board_layout_find (const ZaryBoardLayout *self, double x, double y,
                                 ZaryBoardPlace *place, int *slot);
/* The nearest place in a direction (one of @dx and @dy is ±1), or @from at the board's edge. */
ZaryBoardPlace zary_board_layout_get_neighbour (const ZaryBoardLayout *self, ZaryBoardPlace from,
                                                int dx, int dy);
