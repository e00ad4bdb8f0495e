/* A position with the colours put in. A plain value: copy it by assignment. */
#pragma once

#include "core/nardy/board/position.h"

typedef enum {
  ZARY_PLAYER_WHITE,
  ZARY_PLAYER_BLACK,
} ZaryPlayer;

#define ZARY_N_PLAYERS 2

typedef struct {
  ZaryPosition position; /* as @on_roll sees it */
  ZaryPlayer on_roll;
} ZaryBoard;

static inline ZaryPlayer zary_player_other (ZaryPlayer player)
{
  return player == ZARY_PLAYER_WHITE ? ZARY_PLAYER_BLACK : ZARY_PLAYER_WHITE;
}

/* The same checkers with the other player on roll. */
ZaryBoard zary_board_turn (const ZaryBoard *self);
gboolean zary_board_equal (const ZaryBoard *self, const ZaryBoard *other);
/* The position as @player sees it, whoever is on roll. */
ZaryPosition zary_board_get_view (const ZaryBoard *self, ZaryPlayer player);
