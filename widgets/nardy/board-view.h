/* Shows a scene, and reports what the pointer and the keys do to it. It changes no position: its
 * owner answers a signal with a new scene. A checker stays in hand while the position stays.
 *
 * Signals, whose arguments are borrowed:
 *   "clicked" (const ZaryBoardClick *)
 *   "hovered" (const ZaryBoardClick *), the click that the pointer is poised for
 *   "lifted" (const ZaryBoardPlace *), by a drag or by Space; NULL when it is put back
 *   "dropped" (const ZaryBoardPlace *from, const ZaryBoardPlace *to), on another place
 *   "typed" (const ZaryBoardKey *)
 *   "cancelled", by Escape while a point is being picked */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/nardy/board/scene.h"

typedef enum {
  ZARY_BOARD_MODE_LOOK, /* no signals; the default */
  ZARY_BOARD_MODE_MOVE, /* checkers can be lifted, unless the scene has fixed them */
  ZARY_BOARD_MODE_PICK, /* they cannot, and Space or Enter clicks */
} ZaryBoardMode;

#define ZARY_TYPE_BOARD_VIEW (zary_board_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryBoardView, zary_board_view, ZARY, BOARD_VIEW, ZaryDrawing)

void zary_board_view_set_scene (ZaryBoardView *self, const ZaryBoardScene *scene);
/* Borrowed. */
const ZaryBoardScene *zary_board_view_get_scene (ZaryBoardView *self);
void zary_board_view_set_mode (ZaryBoardView *self, ZaryBoardMode mode);
/* In answer to "hovered": shows as ghosts the checkers that would raise @place to @count. */
void zary_board_view_offer (ZaryBoardView *self, ZaryBoardPlace place, int count);

/* The middle of a slot, as zary_board_layout_get_slot counts them, in the widget's coordinates. */
ZaryBoardXY zary_board_view_locate (ZaryBoardView *self, ZaryBoardPlace place, int slot);
