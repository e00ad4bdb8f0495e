/* A board that can be set up with the pointer or the keyboard. It only shows its scene and proposes
 * changes; its owner answers "edited" with a new scene.
 *
 * Signals: "edited" (const ZaryPosition *), "refused" (const GError *), and "picked" (int point, or
 * 0 when picking was called off). */
#pragma once

#include "widgets/drawing.h"
#include "widgets/paint/nardy/board/scene.h"

typedef enum {
  ZARY_BOARD_MODE_LOOK, /* read-only; the default */
  ZARY_BOARD_MODE_EDIT,
  ZARY_BOARD_MODE_PICK, /* a click names a point */
} ZaryBoardMode;

#define ZARY_TYPE_BOARD_VIEW (zary_board_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryBoardView, zary_board_view, ZARY, BOARD_VIEW, ZaryDrawing)

void zary_board_view_set_scene (ZaryBoardView *self, const ZaryBoardScene *scene);
/* Borrowed. */
const ZaryBoardScene *zary_board_view_get_scene (ZaryBoardView *self);
void zary_board_view_set_mode (ZaryBoardView *self, ZaryBoardMode mode);
/* The colour that the left button and the plain keys place. */
void zary_board_view_set_placing_white (ZaryBoardView *self, gboolean white);

/* The middle of a slot, as zary_board_layout_get_slot counts them, in the widget's coordinates. */
ZaryBoardXY zary_board_view_locate (ZaryBoardView *self, ZaryBoardPlace place, int slot);
