/* Keeps a painted board as pixels. Wood and checkers take much of a frame to paint, and a checker
 * that follows the pointer cannot wait for that. */
#pragma once

#include "widgets/paint/nardy/board/scene.h"

/* Starts as all zero. */
typedef struct {
  cairo_surface_t *pixels;
  const ZaryTheme *theme;
} ZaryBoardCache;

/* Call when the scene changes, and at the end. */
void zary_board_cache_clear (ZaryBoardCache *self);
/* As zary_board_paint, for an @area at the origin on a screen with @scale pixels to the unit. */
void zary_board_cache_paint (ZaryBoardCache *self, const ZaryCanvas *canvas, ZaryRect area,
                             int scale, const ZaryBoardScene *scene);
